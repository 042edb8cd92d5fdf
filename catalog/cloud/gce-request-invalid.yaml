slug: gce-request-invalid
title: Google Cloud refused a value in the request
errorMessage: 'googleapi: Error 400: Invalid'
area: cloud
generic: true
clouds: [gce]
documentation: This is not about permissions. The rest of the line names the field and the rule that it breaks.
solutions:
  - products: [kops]
    text: If you set that value, in the cluster or an instance group, correct it.
  - products: [kops]
    text: 'If kOps chose the value, this is a bug: try the latest patch release.'
  - For a call that changes something, the project's Admin Activity audit log has the request.
examples:
  match:
    - "googleapi: Error 400: Invalid value for field 'resource.ipCidrRange': '10.0.0.0/33'. Invalid IPCidrRange, invalid"
