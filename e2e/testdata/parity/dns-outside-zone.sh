# The zone that stands for the internet, and names that do not exist.
client
ready client
inside client nslookup payments.example.
inside client nslookup -type=a api.payments.example.
attempt inside client sh -c 'nslookup -type=a unknown.example. 2>&1'
attempt inside client sh -c 'nslookup -type=a nothing.default.svc.cluster.local. 2>&1'
attempt inside client wget -qO- nothing.default.svc.cluster.local.
