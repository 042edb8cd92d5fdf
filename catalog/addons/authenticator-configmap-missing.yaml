slug: authenticator-configmap-missing
title: aws-iam-authenticator cannot start without its ConfigMap
errorMessage: configmaps "aws-iam-authenticator" not found
otherMessages:
  - configmap "aws-iam-authenticator" not found
area: addons
documentation: >-
  With `spec.authentication.aws` in its default mode, kOps installs the authenticator but leaves its ConfigMap to you.
  Until that exists, the pods stay pending and the cluster does not validate.
commonSituations:
  - versions: 1.36.0
    when:
      manifestSets: [spec.authentication.aws.backendMode]
    text: kOps 1.36.0 ignores your `backendMode`, which 1.36.1 fixes.
    solutions:
      - text: Use kOps 1.36.1 or later.
        applies: update
solutions:
  - >-
    Create the ConfigMap `aws-iam-authenticator` in `kube-system`, with your cluster ID and role mappings under the key
    `config.yaml`. The pods start by themselves within minutes.
  - products: [kops]
    except:
      - manifestSets: [spec.authentication.aws.backendMode]
    text: >-
      Or set `spec.authentication.aws.backendMode: CRD` and list `identityMappings` there, which needs no ConfigMap.
    applies: update
links:
  - title: AWS IAM Authenticator
    url: https://kops.sigs.k8s.io/authentication/#aws-iam-authenticator
examples:
  match:
    - 'Warning FailedMount 20s kubelet MountVolume.SetUp failed for volume "config" : configmap "aws-iam-authenticator" not found'
