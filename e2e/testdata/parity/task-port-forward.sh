# Reach a pod and a Service from the learner's machine.
web web
quietly kubectl expose pod web --port 80 --target-port http
ready web
forward() {
  kubectl port-forward --address 127.0.0.1 "$1" ":$2" >"forward-$2" 2>&1 &
  await Forwarding cat "forward-$2"
  curl -sS --noproxy 127.0.0.1 "http://$(grep -Eo '127.0.0.1:[0-9]+' "forward-$2")/"
}
forward pod/web 8080
forward service/web 80
attempt kubectl port-forward service/web :81
