# Scale a Deployment on its CPU use.
apply <<END
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: web, image: $WEB, env: [{name: CPU_PER_REQUEST, value: 20ms}], resources: {requests: {cpu: 10m}, limits: {cpu: 100m}}}
END
quietly kubectl expose deployment web --port 80 --target-port 8080
quietly kubectl run load --image "$TOOLS" --command -- traffic http://web
rolled_out deployment/web
quietly kubectl autoscale deployment web --cpu 50% --min 1 --max 2
reaches deployment/web '{.status.readyReplicas}' 2
events web SuccessfulRescale
await TooManyReplicas conditions hpa/web | grep ScalingLimited
