apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0261c2a9085589e38
  status:
    conditions:
    - reason: KubeletReady
      status: "True"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0e58dba20ec2e5c68
  status:
    conditions:
    - reason: KubeletNotReady
      status: "False"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-0fea6d6951af740b8
  status:
    conditions:
    - reason: KubeletNotReady
      status: "False"
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    name: i-08c2049a191316e6c
  status:
    conditions:
    - reason: KubeletNotReady
      status: "False"
      type: Ready
kind: NodeList
