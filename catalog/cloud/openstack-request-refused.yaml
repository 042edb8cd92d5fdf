slug: openstack-request-refused
title: An OpenStack service refused the request
errorMessage: 'Bad request with: ['
otherMessages:
  - 'Request forbidden: ['
  - 'Expected HTTP response code [%s] when accessing [%s], but got 4'
area: cloud
generic: true
clouds: [openstack]
documentation: >-
  The address in brackets shows which service it was, and the text after it is that service's reason. OpenStack clouds
  differ in their extensions and policies.
solutions:
  - >-
    Make the same resource with `openstack --debug` and the same credentials. If that is refused too, ask the cloud's
    operator.
  - products: [kops]
    text: If it works, compare its request with your settings under `spec.cloudConfig.openstack`.
examples:
  match:
    - 'error creating port: Bad request with: [POST https://cloud.example.com:9696/v2.0/ports], error message: {"NeutronError": {"type": "HTTPBadRequest"}}'
    - 'Expected HTTP response code [201 202] when accessing [POST https://cloud.example.com:9696/v2.0/routers], but got 409 instead'
