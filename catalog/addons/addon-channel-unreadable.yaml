slug: addon-channel-unreadable
title: A list of addons cannot be read
errorMessage: error reading addons from %q
captures: [location]
area: addons
products: [kops]
documentation: >-
  The control plane reads kOps' own list of addons from the state store, and one more for each `manifest` under
  `spec.addons`. It could not read {location}.
commonSituations:
  - A `manifest` under `spec.addons` names a file that does not exist.
  - The control plane has no route or no permission to that address.
solutions:
  - text: >-
      Correct or remove that item of `spec.addons`. Many addons have a field of their own, such as
      `spec.metricsServer`.
    applies: rolling-update
links:
  - title: Addons
    url: https://kops.sigs.k8s.io/addons/
filePath: channels/pkg/channels/addons.go
examples:
  match:
    - 'error loading channel "https://example.com/addon.yaml": error reading addons from "https://example.com/addon.yaml": file does not exist'
