slug: aws-spot-price-too-low
title: The Spot price is above the most that the group may pay
errorMessage: SpotMaxPriceTooLow
otherMessages:
  - is lower than the minimum required Spot request fulfillment price
area: quota
clouds: [aws]
documentation: EC2 launches no Spot machine while its price is above the group's limit.
solutions:
  - >-
    See the price with `aws ec2 describe-spot-price-history --instance-types <type> --product-descriptions
    Linux/UNIX --max-items 5`.
  - products: [kops]
    text: Raise the instance group's `spec.maxPrice`.
    applies: update
examples:
  match:
    - 'Your Spot request price of 0.01 is lower than the minimum required Spot request fulfillment price of 0.0351. Launching EC2 instance failed.'
