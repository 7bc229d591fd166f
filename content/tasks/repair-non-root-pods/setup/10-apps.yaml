apiVersion: v1
kind: Secret
metadata: {name: @secret@, namespace: @ns@}
stringData: {banner: For staff only}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      securityContext: {runAsNonRoot: true}
      containers:
        - name: web
          image: podschool.test/invoices:@tag@
          env:
            - {name: DRAIN, value: 1s}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @reader@, namespace: @ns@}
spec:
  selector:
    matchLabels: {app: @reader@}
  template:
    metadata:
      labels: {app: @reader@}
    spec:
      terminationGracePeriodSeconds: 3
      securityContext: {runAsNonRoot: true, runAsUser: 10001, runAsGroup: 10001}
      volumes:
        - name: banner
          secret: {secretName: @secret@, defaultMode: 288} # 0440
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
            - {name: BANNER_FILE, value: /etc/@secret@/banner}
          command: [sh, -c, 'cat /etc/@secret@/banner > /dev/null && exec web']
          readinessProbe:
            httpGet: {path: /, port: 8080}
            periodSeconds: 3
          volumeMounts:
            - {name: banner, mountPath: /etc/@secret@}
