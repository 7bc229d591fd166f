apiVersion: v1
kind: Pod
metadata:
  name: @first@
  namespace: @ns@
  labels: {app: @first@}
spec:
  terminationGracePeriodSeconds: 3
  initContainers:
    - name: prepare
      image: podschool.test/tools:1.0
      command: [sh, -c, '@typo@ @text@ > /page/banner']
      volumeMounts:
        - {name: page, mountPath: /page}
  containers:
    - name: web
      image: podschool.test/web:1.0
      env:
        - {name: BANNER_FILE, value: /page/banner}
        - {name: DRAIN, value: 1s}
      volumeMounts:
        - {name: page, mountPath: /page}
  volumes:
    - name: page
      emptyDir: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: @second@
  namespace: @ns@
  labels: {app: @second@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: web
      image: podschool.test/web:1.0
      env:
        - {name: DRAIN, value: 1s}
      command: [@program@]
---
apiVersion: v1
kind: Service
metadata: {name: @first@, namespace: @ns@}
spec:
  selector: {app: @first@}
  ports:
    - {port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: @second@, namespace: @ns@}
spec:
  selector: {app: @second@}
  ports:
    - {port: 80, targetPort: 8080}
