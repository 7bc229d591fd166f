# Update a Deployment, watch a bad release stall, and roll it back.
client
apply <<END
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: web, image: $WEB, readinessProbe: {httpGet: {path: /readyz, port: 8080}, periodSeconds: 1, timeoutSeconds: 10}}]
END
quietly kubectl expose deployment web --port 80 --target-port 8080
ready client
await 'web 1.0' inside client wget -qO- -T 5 web
kubectl set image deployment/web web=podschool.test/web:1.1
rolled_out deployment/web
await 'web 1.1' inside client wget -qO- -T 5 web
kubectl set env deployment/web PORT=9090
reaches deployment/web '{.status.unavailableReplicas}' 1
await 'web 1.1' inside client wget -qO- -T 5 web
kubectl rollout undo deployment/web
rolled_out deployment/web
await NewReplicaSetAvailable conditions deployment/web
events web ScalingReplicaSet
