slug: warm-pool-preview-cycle
title: The preview prints an error in place of a warm pool's settings
errorMessage: 'json: unsupported value: encountered a cycle via *awstasks.WarmPool'
otherMessages:
  - 'json: unsupported value: encountered a cycle via *awstasks.AutoscalingGroup'
area: cloud
deterministic: true
products: [kops]
clouds: [aws]
bug:
  fixedIn: [1.32.0]
  pullRequests: [17321]
documentation: >-
  An Auto Scaling group and its warm pool refer to each other, which kOps could not print. Only the preview's text is
  affected.
solutions:
  - text: Use a kOps with the fix to get a readable preview.
    lacksFix: true
examples:
  match:
    - '  	WarmPool            	 <nil> -> error marshaling: json: unsupported value: encountered a cycle via *awstasks.WarmPool'
  noMatch:
    - 'json: unsupported value: encountered a cycle via *main.Node'
