slug: openstack-server-not-created
title: OpenStack could not create a server
errorMessage: 'Error creating instance: error creating server'
otherMessages:
  - 'Error creating instance: unable to create server'
area: cloud
role: symptom
products: [kops]
documentation: >-
  Nova refused the request or failed to build the server. Its answer is at the very end of the line; for `Internal
  Server Error`, only the cloud's own logs have the reason.
commonSituations:
  - The image, flavor, zone or key pair is not available to the project.
solutions:
  - >-
    Try the same by hand: `openstack server create --image <image> --flavor <flavor> --availability-zone <zone>
    --network <network> test`. Delete that server afterwards.
  - For a server in `ERROR`, run `openstack server show <server> -c fault`.
needs: [manifest]
filePath: upup/pkg/fi/cloudup/openstack/instance.go
examples:
  match:
    - 'error running task "Instance/nodes-1-test-k8s-local" (9m58s remaining to succeed): Error creating instance: error creating server {nodes-1-test-k8s-local ubuntu m1.small}: Internal Server Error'
