apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: control-plane-us-east4-b-jrcs
  status:
    conditions:
    - reason: KubeletNotReady
      status: "False"
      type: Ready
kind: NodeList
