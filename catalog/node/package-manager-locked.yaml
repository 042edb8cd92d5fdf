slug: package-manager-locked
title: The package manager is busy with another process
errorMessage: Could not get lock /var/lib/dpkg/lock
otherMessages:
  - Could not get lock /var/lib/apt/lists/lock
  - Unable to acquire the dpkg frontend lock
area: node
transient: true
recoveredBy:
  - total; 0 can run
documentation: >-
  A fresh machine often runs its automatic upgrades at boot, and holds the lock for a few minutes. nodeup retries until
  it is free.
solutions:
  - >-
    If it lasts, see what the process in the line is doing. In a script, wait for the lock with `apt-get -o
    DPkg::Lock::Timeout=300`.
examples:
  match:
    - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 1200 (unattended-upgr)'
  noMatch:
    - 'Reading package lists... Done'
