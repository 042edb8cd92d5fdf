apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0cc8b4945a383f567
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-028ee2ec1d8116fcd
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-06d52b7e40323a2b3
  status:
    conditions:
    - reason: KubeletNotReady
      status: "False"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-09d34691b2c35f591
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
kind: NodeList
