# Nothing answers on a port that a Service does not list.
client
web web
quietly kubectl expose pod web --port 80 --target-port 8080
ready client web
await 'web 1.0' inside client wget -qO- -T 5 web
attempt inside client wget -qO- -T 3 "$(field service/web '{.spec.clusterIP}'):8080"
