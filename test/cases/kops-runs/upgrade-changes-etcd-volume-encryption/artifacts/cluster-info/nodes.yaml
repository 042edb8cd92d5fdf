apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0cd8f5b12afce990d
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0bc6bc6234f44c0d2
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0d66d6227884f59ea
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0555eb35a4f12e9ec
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
kind: NodeList
