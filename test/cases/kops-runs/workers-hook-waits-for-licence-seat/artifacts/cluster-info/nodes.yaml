apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: i-010805438b56424d6
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
kind: NodeList
