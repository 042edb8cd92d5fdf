apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0b3d276f910e537e4
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-059910a9869d08e88
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0f4d7718d6eb4d085
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0003f9f4dbe368218
  status:
    conditions:
    - reason: KubeletNotReady
      status: "False"
      type: Ready
kind: NodeList
