slug: aws-api-unreachable
title: The connection to an AWS API failed
errorMessage: 'RequestError: send request failed'
otherMessages:
  - operation error %vrequest send failed
  - Could not connect to the endpoint URL
unless:
  - s3://
  - ec2imds
  - 169.254.169.254
  - Unable to list AWS regions
area: cloud
symptomOf: [aws-credentials-missing]
transient: true
recoveredBy:
  - Cluster is starting.
  - Cluster changes have been applied to the cloud
documentation: >-
  The request failed in the network, before AWS could answer, so permissions are not the problem. The rest of the
  error names the host and how it failed.
commonSituations:
  - A firewall, VPN or proxy is in the way, or the region in the host's name is mistyped.
  - text: On a cluster machine, the subnet has no route to a NAT gateway or a VPC endpoint.
    printedBy:
      - shell
      - machine
  - In a pod, cluster DNS or the pod network is not working.
solutions:
  - >-
    Run `curl -v https://<host>` for the host in the error, from the same place. Any HTTP status means that the
    network is fine.
  - products: [kops]
    text: Behind a proxy, export `HTTPS_PROXY` for kOps, and set `spec.egressProxy` for the machines.
  - where: ci
    text: "Run the job again: a single dropped connection is usually the runner's."
    printedBy:
      - shell
links:
  - title: Using a proxy
    url: https://kops.sigs.k8s.io/http_proxy/
examples:
  match:
    - 'error listing VPCs: RequestError: send request failed'
    - 'operation error EC2: DescribeVpcs, https response error StatusCode: 0, RequestID: , request send failed, Post "https://ec2.us-east-1.amazonaws.com/": dial tcp: i/o timeout'
