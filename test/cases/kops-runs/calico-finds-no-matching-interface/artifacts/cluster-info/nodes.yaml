apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: control-plane-us-east4-b-9knt
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: nodes-us-east4-b-m8z4
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: nodes-us-east4-b-c24d
  status:
    conditions:
    - reason: KubeletNotReady
      status: "False"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: nodes-us-east4-b-fll7
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
kind: NodeList
