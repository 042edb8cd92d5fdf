slug: node-registration-rejected
title: The API server refuses to register the node
errorMessage: 'Unable to register node%sNode %q is invalid'
otherMessages:
  - 'Unable to register node%sis not allowed to set the following labels'
  - is not allowed to modify labels
  - 'Unable to register node%sdenied the request'
area: node
documentation: >-
  The kubelet reaches the API server, which rejects its Node object for the reason at the end of the line.
solutions:
  - >-
    Correct the label, taint or name that the line gives. A kubelet may not give itself most labels under
    `kubernetes.io` and `k8s.io`.
examples:
  match:
    - '"Unable to register node with API server" err="Node \"Worker_1\" is invalid: metadata.name: Invalid value: \"Worker_1\": a lowercase RFC 1123 subdomain"'
  noMatch:
    - '"Attempting to register node" node="worker-1"'
