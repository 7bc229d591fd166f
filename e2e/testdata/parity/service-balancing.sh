# A Service picks a backend for each connection, so a connection that is kept sticks to one.
client
web one
web two
quietly kubectl label pod one two tier=web
quietly kubectl expose pod one --name web --port 80 --target-port http --selector tier=web
ready client one two
replies() { inside client sh -c 'for i in $(seq 30); do wget -qO- -T 5 web; done' | sort -u | sed 'N;s/\n/, /'; }
await 'one, .*two' replies
quietly kubectl run fresh --image "$TOOLS" --command -- traffic http://web
quietly kubectl run kept --image "$TOOLS" --env KEEP_ALIVE=true --command -- traffic http://web
ready fresh kept
for name in fresh kept; do
  echo "$name: $(await '"sent":([4-9][0-9]|[0-9]{3,})' inside $name wget -qO- 127.0.0.1:9000 | grep -o 'web 1.0 on' | grep -c .) backends"
done
