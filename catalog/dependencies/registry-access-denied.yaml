slug: registry-access-denied
title: The registry refused access to the image
errorMessage: 'pull access denied for %s, repository does not exist'
otherMessages:
  - pull access denied, repository does not exist or may require authorization
  - push access denied, repository does not exist or may require authorization
  - 'denied: requested access to the resource is denied'
  - 'denied: permission_denied'
  - 'denied: installation not allowed to'
  - 'unauthorized: incorrect username or password'
  - 'unauthorized: authentication required'
unless:
  - Failed to pull image
area: dependencies
documentation: >-
  The client is not logged in or lacks the right. Registries give the same answer for a repository that does not exist.
solutions:
  - Check the image's name, and that the login before this step uses an account that may pull or push it.
  - where: ci
    text: >-
      A pull request from a fork gets no secrets and a read-only token. Pushing to GitHub's registry needs `permissions:
      packages: write`.
examples:
  match:
    - "docker: Error response from daemon: pull access denied for widget, repository does not exist or may require 'docker login': denied: requested access to the resource is denied"
  noMatch:
    - 'mkdir /cache: permission denied'
