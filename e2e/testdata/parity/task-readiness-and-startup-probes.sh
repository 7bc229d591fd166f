# Protect a slow starter with a startup probe, and keep traffic from a pod that is not ready.
client
pod web <<END
containers:
- name: web
  image: $WEB
  env: [{name: WARM_UP, value: 5s}]
  startupProbe: {tcpSocket: {port: 8080}, periodSeconds: 1, failureThreshold: 300}
  livenessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1, timeoutSeconds: 30, failureThreshold: 1}
  readinessProbe: {httpGet: {path: /readyz, port: 8080}, periodSeconds: 1, timeoutSeconds: 10}
END
quietly kubectl expose pod web --port 80 --target-port 8080
ready client web
await 'web 1.0' inside client wget -qO- -T 5 web
quietly inside web wget -qO- 127.0.0.1:8080/fault/unready
wait_for condition=Ready=false pod/web
row web
events web 'statuscode'
await refused inside client wget -qO- -T 5 web
quietly inside web wget -qO- 127.0.0.1:8080/fault/none
await 'web 1.0' inside client wget -qO- -T 5 web
field pod/web '{..restartCount} restarts'
