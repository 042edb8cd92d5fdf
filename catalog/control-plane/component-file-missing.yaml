slug: component-file-missing
title: A Kubernetes component cannot find a certificate, key or kubeconfig
errorMessage: '"command failed" err="%s/srv/kubernetes/%s: no such file or directory'
otherMessages:
  - '"command failed" err="%s/kubeconfig: no such file or directory'
  - '"command failed" err="%s/etc/kubernetes/pki/%s: no such file or directory'
  - 'Error: open /srv/kubernetes/%s: no such file or directory'
  - unable to load bootstrap kubeconfig
area: control-plane
symptomOf:
  [eks-bootstrap-not-run, kubeadm-kubelet-unconfigured, apiserver-auth-config-invalid, apiserver-config-file-invalid]
transient: true
recoveredBy:
  - Serving securely on
  - Successfully registered node
documentation: >-
  The component exits until the file is there. That is normal for a moment while a machine is being set up.
solutions:
  - products: [kops]
    text: >-
      If it lasts, look for an error in the log of `kops-configuration.service`, which writes these files. A file of
      your own needs a `fileAssets` item whose `roles` include this machine's.
  - Check that the path in the component's flag is right, and that its pod mounts that folder.
examples:
  match:
    - '"command failed" err="stat /var/lib/kube-scheduler/kubeconfig: no such file or directory"'
  noMatch:
    - 'open /home/me/kubeconfig: no such file or directory'
