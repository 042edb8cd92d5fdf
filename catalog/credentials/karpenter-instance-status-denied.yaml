slug: karpenter-instance-status-denied
title: The role that kOps made for Karpenter lacks a permission
errorMessage: 'assumed-role/karpenter.kube-system.sa.%s is not authorized to perform: ec2:DescribeInstanceStatus'
otherMessages:
  - 'assumed-role/karpenter.kube-system.sa.%s is not authorized to perform: ec2:DescribeCapacityReservations'
  - 'assumed-role/karpenter.kube-system.sa.%s is not authorized to perform: ec2:DescribePlacementGroups'
area: credentials
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.36.0]
  pullRequests: [18487]
  otherCause: >-
    A permissions boundary, a service control policy or a policy of your own can withhold the action too. The end of
    AWS' message often says which.
documentation: Newer Karpenter versions read these when they watch and launch machines.
commonSituations:
  - when:
      manifestOmits: spec.karpenter.enabled=true
    text: >-
      By your manifest, kOps does not manage Karpenter, so the fault is in your own installation of it.
    notTheBug: true
    solutions:
      - >-
        Update the chart, manifests or IAM policy that you installed it with to those of the version that runs.
    alsoExplains:
      - karpenter-instance-profiles-denied
  - when:
      states: [by helm, from helm, using helm, via helm, with helm, helm chart, helm install, helm upgrade]
    except:
      - manifestSets: spec.karpenter.enabled
      - manifestOmits: spec.karpenter.enabled=true
    text: >-
      If you installed Karpenter with Helm, the fault is in that installation, which kOps does not change.
    notTheBug: true
    solutions:
      - Update the chart, and any IAM policy that you wrote for it, to those of the version that runs.
      - If it is kOps' own addon after all, update the cluster with the latest kOps.
    alsoExplains:
      - karpenter-instance-profiles-denied
solutions:
  - text: Use a kOps with the fix, which adds the permission to the role's policy.
    lacksFix: true
    applies: update
examples:
  match:
    - 'User: arn:aws:sts::123456789012:assumed-role/karpenter.kube-system.sa.example.com/1700000000 is not authorized to perform: ec2:DescribeInstanceStatus'
  noMatch:
    - 'User: arn:aws:iam::123456789012:user/deploy is not authorized to perform: ec2:DescribeInstanceStatus'
