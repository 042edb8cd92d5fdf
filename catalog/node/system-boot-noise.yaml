slug: system-boot-noise
title: The operating system logged a routine complaint
errorMessage: 'RAS: Correctable Errors collector initialized'
otherMessages:
  - 'GPT: Use GNU Parted to correct GPT errors'
  - _OSC failed (AE_
  - fail to add MMCONFIG information
  - 'module verification failed: signature and/or required key missing'
  - 'snap auto-import --mount=%s failed with exit code'
  - 'sshd[%d]: error: kex_exchange_identification'
  - 'amazon-ssm-agent[%d]: '
  - 'Error reloading service: Failed to reload-or-restart'
area: node
role: harmless
documentation: >-
  These come from the kernel, sshd or a cloud's agent on healthy machines too, and have no bearing on Kubernetes.
examples:
  match:
    - 'Mar 01 10:00:00.000000 i-0abc kernel: GPT: Use GNU Parted to correct GPT errors.'
  noMatch:
    - 'kernel: EXT4-fs error (device nvme0n1p1): ext4_lookup:1855: inode #2: comm containerd: deleted inode referenced'
