# A Service that is not there is an ordinary failed lookup, however it is named.
client
ready client
for name in nothing "nothing.$NS" nothing.prod; do
  attempt inside client sh -c "wget -qO- $name 2>&1"
done
attempt inside client sh -c "curl -sS nothing.$NS 2>&1"
attempt inside client sh -c "nc -z nothing.$NS 80 2>&1"
say nslookup asks for both types
attempt inside client sh -c "nslookup absent.$NS.svc.cluster.local. 2>&1 | grep find"
queries() {
  kubectl -n kube-system logs -l k8s-app=kube-dns --tail -1 | sed -nE 's/.*"(A+) IN (absent[^ ]*) .*" ([A-Z]+) .*/\1 \2 \3/p' | sort -u
}
await '^AAAA ' queries
