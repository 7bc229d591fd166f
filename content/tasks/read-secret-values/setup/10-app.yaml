apiVersion: v1
kind: Secret
metadata: {name: @db@, namespace: @ns@}
stringData:
  @key@: @word@-@c@
  password: @word@-@a@
---
apiVersion: v1
kind: Secret
metadata: {name: @api@, namespace: @ns@}
stringData:
  @item@: @other@-@b@
  token: @other@-@e@
---
apiVersion: v1
kind: Secret
metadata: {name: @cache@, namespace: @ns@}
stringData:
  password: @word@-@d@
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  replicas: 0
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      terminationGracePeriodSeconds: 3
      containers:
        - name: web
          image: podschool.test/web:1.0
          env:
            - {name: DRAIN, value: 1s}
            - name: CACHE_PASSWORD
              valueFrom:
                secretKeyRef: {name: @cache@, key: password}
            - name: DB_PASSWORD
              valueFrom:
                secretKeyRef: {name: @db@, key: @key@}
          volumeMounts:
            - {name: api, mountPath: /etc/api}
      volumes:
        - name: api
          secret:
            secretName: @api@
            items: [{key: @item@, path: token}]
