apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-portal
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: portal}
  template:
    metadata:
      labels: {app.kubernetes.io/component: portal}
    spec:
      initContainers:
      - {name: assets, image: registry.example/assets:3, command: [sh, -c, cp -r /assets /srv]}
      containers:
      - name: portal
        image: registry.example/portal:3
        ports: [{name: http, containerPort: 80}, {name: admin, containerPort: 8443}]
        env: [{name: LEDGER_ADDR, value: "dns:///ledger:9000"}]
        readinessProbe:
          httpGet: {path: /status/ready, port: http}
          initialDelaySeconds: 60
        livenessProbe:
          httpGet: {path: /alive, port: admin, scheme: HTTPS}
        resources:
          requests: {cpu: 4, memory: 8Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: portal
spec:
  selector: {app.kubernetes.io/component: portal}
  ports: [{port: 80, targetPort: http}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: public
spec:
  ingressClassName: alb
  rules:
  - host: pay.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: portal, port: {number: 80}}}}
