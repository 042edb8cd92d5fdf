apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: control-plane-us-east4-b-5stv
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
kind: NodeList
