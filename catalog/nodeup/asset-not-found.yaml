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
      errorQuotes:
        - spec.assets.fileRepository
    text: >-
      Your manifest sets `assets.fileRepository`, so the machines download from your own mirror, which must hold every
      file.
  - text: The address is in your `spec.assets.fileRepository`, and this version's files were not copied there.
    except:
      - manifestSets: spec.assets.fileRepository
      - manifestOmits: spec.assets.fileRepository
  - The address is one that you set, as in `spec.containerd.packages`, and is wrong.
  - The publisher moved or withdrew the file, and this kOps release still has the old address.
  - That version was not published for this architecture.
solutions:
  - versions: '>=1.22'
    except:
      manifestOmits: spec.assets.fileRepository
    text: >-
      If the address is in your own repository, run `kops get assets --name {cluster} --copy` after every change of
      version.
  - when:
      manifestSets: spec.assets.fileRepository
    except:
      errorQuotes: spec.assets.fileRepository
    text: If it is not in your `assets.fileRepository`, check whether the machine was launched before that took effect.
    applies: rolling-update
  - except:
      manifestSets: spec.assets.fileRepository
    text: >-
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
