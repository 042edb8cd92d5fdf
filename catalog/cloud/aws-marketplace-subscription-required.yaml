slug: aws-marketplace-subscription-required
title: The account has not subscribed to the Marketplace image
errorMessage: In order to use this AWS Marketplace product you need to accept terms
area: cloud
clouds: [aws]
documentation: >-
  Images from AWS Marketplace, even free ones, launch only after their terms have been accepted once in the
  account.
solutions:
  - >-
    Open the address in the error while signed in to this account, and subscribe. Auto Scaling then retries by
    itself.
  - Or use an image that the distribution publishes directly.
links:
  - title: Choosing an image
    url: https://kops.sigs.k8s.io/operations/images/
examples:
  match:
    - 'OptInRequired: In order to use this AWS Marketplace product you need to accept terms and subscribe.'
