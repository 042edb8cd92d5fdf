slug: state-file-missing
title: A file that kOps expects is missing from the state store
errorMessage: 'in state store: %vNoSuchKey'
otherMessages:
  - was listed, but then not found
  - found in state store listing, but doesn't exist now
  - 'cannot update configuration file %s: does not exist'
  - 'error reading last kops version used to update: %vno such file'
  - 'error reading last kops version used to update: %vnot found'
area: state-store
products: [kops]
documentation: The cluster is in the state store, but one of its files or folders is not.
commonSituations:
  - Another command was deleting or changing the cluster at the same time.
  - A lifecycle rule or a partial copy between buckets removed the file.
  - An S3-compatible store answers `NoSuchKey` where AWS would list an empty folder.
solutions:
  - See what is there with `aws s3 ls --recursive s3://<bucket>/{cluster}/`.
  - >-
    In a versioned bucket, find a deleted file with `aws s3api list-object-versions --bucket <bucket> --prefix
    {cluster}/`.
  - warning: >-
      This overwrites the stored spec. If anything under `pki/` is gone, restore that first: an update would make new
      CAs that no machine trusts.
    text: Restore the cluster and its instance groups from your manifest with `kops replace --force -f cluster.yaml`.
needs: [commands]
links:
  - title: Moving state between buckets
    url: https://kops.sigs.k8s.io/state/#moving-state-between-s3-buckets
filePath: pkg/client/simple/vfsclientset/commonvfs.go
examples:
  match:
    - 'error listing InstanceGroup in state store: error listing children of s3://example-state/dev.example.com/instancegroup: NoSuchKey: '
    - 'InstanceGroup was listed, but then not found "nodes"'
    - 'error reading last kops version used to update: open state/dev.example.com/kops-version.txt: no such file or directory'
