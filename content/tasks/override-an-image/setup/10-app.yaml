apiVersion: v1
kind: Secret
metadata: {name: @secret@, namespace: @ns@}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"podschool.test": {"username": "deploy", "password": "@token@"}}}'
---
apiVersion: v1
kind: Secret
metadata: {name: @other@, namespace: @ns@}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"mirror.example": {"username": "deploy", "password": "@decoy@"}}}'
---
apiVersion: v1
kind: ConfigMap
metadata: {name: @app@, namespace: @ns@}
data:
  @file@.conf: |
    port=@port@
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
      volumes:
        - name: config
          configMap: {name: @app@}
      containers:
        - name: app
          image: podschool.test/quotes:1.0
          imagePullPolicy: Always
          volumeMounts:
            - {name: config, mountPath: /etc/quotes}
---
apiVersion: v1
kind: Service
metadata: {name: @app@, namespace: @ns@}
spec:
  selector: {app: @app@}
  ports:
    - {port: 80, targetPort: @port@}
