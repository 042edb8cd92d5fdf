slug: gce-forwarding-rule-missing
title: The API load balancer's forwarding rule does not exist
errorMessage: error getting ForwardingRule %q%sError 404
captures: [rule, _]
area: cloud
products: [kops]
fixedIn: 1.27.0
documentation: kOps looks up {rule} to learn the API server's address, usually while it writes the kubeconfig.
commonSituations:
  - The cluster's resources have not been created yet, or were written as Terraform and not applied.
  - The API load balancer is internal, and its rule has another name than the one kOps asks for.
solutions:
  - text: Run `gcloud compute forwarding-rules list`. If the cluster has no rule, its resources are still to be created.
    applies: update
  - >-
    If it has one under another name, run `kops update cluster` with `--create-kube-config=false`, and use that rule's
    address.
needs: [manifest]
examples:
  match:
    - 'error getting ingress status: error getting ForwardingRule "api-demo-k8s-local": googleapi: Error 404: The resource ''projects/example-project/regions/us-central1/forwardingRules/api-demo-k8s-local'' was not found, notFound'
