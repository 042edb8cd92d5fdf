slug: asset-not-found
title: A file that the machine needs is not at its address (HTTP 404)
errorMessage: 'unexpected response from %q: HTTP 404'
captures: [url]
otherMessages:
  - 'error response from %q: HTTP 404'
area: nodeup
distinguishedBy: [url]
products: [kops]
documentation: >-
  The server has no such file. nodeup tries each mirror and then starts again, so the machine does not join while all of
  them lack it.
commonSituations:
  - products: [kops]
    when:
      manifestSets:
        - spec.assets.fileRepository
    text: >-
      Your manifest sets `assets.fileRepository`, so the machines download from your own mirror, which must hold every
      file.
  - "`spec.assets.fileRepository` is set, and this version's files were not copied there."
  - The publisher moved or withdrew the file, and this kOps release still has the old address.
  - That version was not published for this architecture.
solutions:
  - versions: '>=1.22'
    text: >-
      With your own repository, run `kops get assets --name {cluster} --copy` after every change of version.
  - text: >-
      Without your own repository, upgrade to the latest kOps patch release. Only machines launched afterwards use the
      new addresses.
    applies: update
links:
  - title: Copying assets
    url: https://kops.sigs.k8s.io/operations/asset-repository/#copying-assets-into-repositories
filePath: upup/pkg/fi/http.go
examples:
  match:
    - 'error adding asset "0123abcd@https://files.example.com/runc.amd64": error response from "https://files.example.com/runc.amd64": HTTP 404'
