# Which mistakes give a refused connection, and which a time-out.
client
web web
quietly kubectl expose pod web --name good --port 80 --target-port 8080
quietly kubectl expose pod web --name wrong-target --port 80 --target-port 9090
quietly kubectl expose pod web --name no-endpoints --port 80 --selector app=none
ready client web
await 'web 1.0' inside client wget -qO- -T 5 good
say a closed port of a pod
attempt inside client wget -qO- "$(field pod/web '{.status.podIP}'):9090"
say a wrong targetPort
await refused inside client wget -qO- -T 5 wrong-target
say no endpoints
await refused inside client wget -qO- -T 5 no-endpoints
attempt inside client curl -sS wrong-target
say a server that hangs
quietly inside client wget -qO- good/fault/hang
attempt inside client curl -sS -m 3 "$(field pod/web '{.status.podIP}'):8080"
