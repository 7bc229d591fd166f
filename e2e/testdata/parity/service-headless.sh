# A headless Service answers with its ready pods' addresses, and maps no port.
client
web one
web two
quietly kubectl label pod one two tier=web
quietly kubectl expose pod one --name web --cluster-ip None --port 80 --target-port http --selector tier=web
ready client one two
addresses() { echo "$(inside client nslookup -type=a "web.$NS.svc.cluster.local." | grep -c 'Address: 10\.244') addresses"; }
await '^2 ' addresses
quietly inside two wget -qO- 127.0.0.1:8080/fault/unready
await '^1 ' addresses
await 'on one' inside client wget -qO- web:8080
attempt inside client wget -qO- web
