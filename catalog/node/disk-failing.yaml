slug: disk-failing
title: The machine's disk or file system is failing
errorMessage: 'EXT4-fs error (device %s)'
captures: [device]
otherMessages:
  - 'EXT4-fs (%s): Remounting filesystem read-only'
  - message: 'I/O error, dev nvme%s, sector'
    captures: []
  - message: 'I/O error, dev sd%s, sector'
    captures: []
  - message: 'I/O error, dev vd%s, sector'
    captures: []
  - message: 'I/O error, dev xvd%s, sector'
    captures: []
  - 'XFS (%s): Corruption of in-memory data'
  - 'XFS (%s): Metadata corruption detected'
area: node
documentation: >-
  The kernel could not read or write a disk, or found its file system damaged. A volume that is detached while mounted
  gives the same errors.
solutions:
  - Find out which volume the device is, and look at its status in the cloud's console.
  - text: If it is the root volume, replace the machine.
    warning: >-
      Data on its local disks is lost. Never delete or reformat an etcd volume without a backup that you have checked.
examples:
  match:
    - 'kernel: EXT4-fs error (device nvme0n1p1): ext4_journal_check_start:83: Detected aborted journal'
  noMatch:
    - 'kernel: I/O error, dev fd0, sector 0 op 0x0:(READ) flags 0x0'
    - 'kernel: EXT4-fs (nvme0n1p1): re-mounted. Opts: discard,errors=remount-ro.'
