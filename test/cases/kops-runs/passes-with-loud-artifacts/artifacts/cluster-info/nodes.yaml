apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: i-08c9dfc1048a14b0d
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0c34cc7d0684ee19d
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0d10d407124d98a38
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-07f5ded7f0cd30f1e
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
kind: NodeList
