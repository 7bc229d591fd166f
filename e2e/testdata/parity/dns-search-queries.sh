# With ndots:5 even a full name is first tried under each search domain, as CoreDNS's log shows.
client
pod tuned <<END
dnsConfig: {options: [{name: ndots, value: "1"}]}
containers: [{name: tools, image: $TOOLS}]
END
web counted
quietly kubectl expose pod counted --port 80 --target-port http
ready client tuned counted
quietly await 'web 1.0' inside counted wget -qO- -T 5 "counted.$NS.svc.cluster.local."
queries_from() {
  kubectl -n kube-system logs -l k8s-app=kube-dns --tail -1 | grep -F " $1:" |
    sed -nE 's/.*"(A+) IN (counted[^ ]*) .*" ([A-Z]+) .*/\1 \2 \3/p' | sort -u
}
for name in client tuned; do
  say $name
  address=$(field pod/$name '{.status.podIP}')
  await 'web 1.0' inside $name wget -qO- -T 5 "counted.$NS.svc.cluster.local"
  quietly await '^AAAA .* NOERROR' queries_from "$address"
  await '^A .* NOERROR' queries_from "$address"
done
