apiVersion: v1
kind: Pod
metadata:
  name: @one@
  namespace: @ns@
  labels: {app: @app@, track: @track@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - {name: web, image: "podschool.test/web:@tag@"}
---
apiVersion: v1
kind: Pod
metadata:
  name: @two@
  namespace: @ns@
  labels: {app: @app@, track: @track@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - {name: web, image: "podschool.test/web:@tag@"}
---
apiVersion: v1
kind: Pod
metadata:
  name: @third@
  namespace: @ns@
  labels: {app: @app@, track: @other@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - {name: web, image: "podschool.test/web:@tag@"}
