slug: aws-load-balancer-certificate-invalid
title: The load balancer cannot use the TLS certificate
errorMessage: 'CertificateNotFound: '
otherMessages:
  - 'UnsupportedCertificate: '
area: cloud
clouds: [aws]
documentation: The certificate must be issued, and be in the load balancer's own account and region.
solutions:
  - >-
    Check that `aws acm describe-certificate --certificate-arn <arn> --query Certificate.Status` prints `ISSUED`,
    and that the ARN holds the cluster's region.
  - products: [kops]
    text: For the API, correct `spec.api.loadBalancer.sslCertificate`.
links:
  - title: The API's settings
    url: https://kops.sigs.k8s.io/cluster_spec/#api
examples:
  match:
    - "creating listener for NLB: CertificateNotFound: Certificate 'arn:aws:acm:us-east-1:111122223333:certificate/1234' not found"
