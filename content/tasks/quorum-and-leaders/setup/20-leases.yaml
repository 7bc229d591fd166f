apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: kube-scheduler, namespace: @ns@}
spec:
  holderIdentity: @scheduler@_6f1c0b52-8d3e-4a77-9c41-2be5d0@salt@
  leaseDurationSeconds: 15
  leaseTransitions: 3
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: kube-controller-manager, namespace: @ns@}
spec:
  holderIdentity: @manager@_c93a7e10-45bf-4d02-b6e8-71f4a9@salt@
  leaseDurationSeconds: 15
  leaseTransitions: 2
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: apiserver-4kq7xw2mzr5tnb3vhj6dyc2pfa
  namespace: @ns@
  labels: {apiserver.kubernetes.io/identity: kube-apiserver, kubernetes.io/hostname: @scheduler@}
spec:
  holderIdentity: apiserver-4kq7xw2mzr5tnb3vhj6dyc2pfa_0d8b52e3-3c6a-4f19-a7d4-95e1c3@salt@
  leaseDurationSeconds: 3600
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: apiserver-g5ue3sl7oa2wdk6rxq4mzt7ibe
  namespace: @ns@
  labels: {apiserver.kubernetes.io/identity: kube-apiserver, kubernetes.io/hostname: @manager@}
spec:
  holderIdentity: apiserver-g5ue3sl7oa2wdk6rxq4mzt7ibe_0d8b52e3-3c6a-4f19-a7d4-95e1c3@salt@
  leaseDurationSeconds: 3600
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: apiserver-tz6hn2cv4yp7jf3ewm5qk2xoru
  namespace: @ns@
  labels: {apiserver.kubernetes.io/identity: kube-apiserver, kubernetes.io/hostname: @third@}
spec:
  holderIdentity: apiserver-tz6hn2cv4yp7jf3ewm5qk2xoru_0d8b52e3-3c6a-4f19-a7d4-95e1c3@salt@
  leaseDurationSeconds: 3600
