apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: i-01bbb28da044d79f5
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
kind: NodeList
