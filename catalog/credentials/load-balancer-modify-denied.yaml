slug: load-balancer-modify-denied
title: The role that kOps made for the load balancer controller lacks a permission
errorMessage: 'assumed-role/aws-load-balancer-controller.kube-system.sa.%s is not authorized to perform: elasticloadbalancing:ModifyLoadBalancerAttributes'
area: credentials
products: [kops]
clouds: [aws]
versions: <1.24.0
bug:
  fixedIn: [1.23.1, 1.24.0-alpha.3]
  pullRequests: [13369]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: The controller needs it to change a load balancer that it has created.
commonSituations:
  - when:
      manifestOmits: spec.awsLoadBalancerController.enabled=true
    text: >-
      By your manifest, kOps does not manage the load balancer controller, so the fault is in your own installation of
      it.
    notTheBug: true
    solutions:
      - >-
        Update the chart, manifests or IAM policy that you installed it with to those of the version that runs.
    alsoExplains:
      - load-balancer-cognito-denied
      - load-balancer-listener-attributes-denied
      - load-balancer-peering-denied
  - when:
      states: [by helm, from helm, using helm, via helm, with helm, helm chart, helm install, helm upgrade]
    except:
      - manifestSets: spec.awsLoadBalancerController.enabled
      - manifestOmits: spec.awsLoadBalancerController.enabled=true
    text: >-
      If you installed the load balancer controller with Helm, the fault is in that installation, which kOps does not
      change.
    notTheBug: true
    solutions:
      - Update the chart, and any IAM policy that you wrote for it, to those of the version that runs.
      - If it is kOps' own addon after all, update the cluster with the latest kOps.
    alsoExplains:
      - load-balancer-cognito-denied
      - load-balancer-listener-attributes-denied
      - load-balancer-peering-denied
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/aws-load-balancer-controller.kube-system.sa.example.com/1700000000 is not authorized to perform: elasticloadbalancing:ModifyLoadBalancerAttributes'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: elasticloadbalancing:ModifyLoadBalancerAttributes'
