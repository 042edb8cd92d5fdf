slug: security-module-denied
title: SELinux or AppArmor stopped a container or the runtime
errorMessage: 'avc:  denied  {%scontext=system_u:system_r:container_%spermissive=0'
otherMessages:
  - 'apparmor="DENIED" operation="signal"%sprofile="cri-containerd.apparmor.d"'
area: node
transient: true
documentation: >-
  The kernel refused the access in this line, and the program sees it as `permission denied`. A healthy node can log a
  few too.
solutions:
  - >-
    For SELinux, install the distribution's `container-selinux`, and check the label of the path. For AppArmor, use a
    newer containerd, whose profile lets runc send signals.
examples:
  match:
    - 'audit[812]: AVC avc:  denied  { write } for  pid=812 comm="etcd" name="member" scontext=system_u:system_r:container_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=dir permissive=0'
  noMatch:
    - 'audit[812]: AVC avc:  denied  { write } for  pid=812 comm="etcd" scontext=system_u:system_r:container_t:s0 tclass=dir permissive=1'
