# Give a pod a DNS configuration and a host name of its own.
client
pod merged <<END
hostname: front
subdomain: shop
dnsConfig: {searches: [payments.example], options: [{name: ndots, value: "2"}, {name: edns0}]}
containers: [{name: tools, image: $TOOLS}]
END
pod own <<END
dnsPolicy: None
dnsConfig: {nameservers: [10.96.0.10], searches: [example]}
containers: [{name: tools, image: $TOOLS}]
END
quietly kubectl expose pod merged --name shop --cluster-ip None --port 80
ready client merged own
for name in client merged own; do
  say $name
  # The kubelet writes the options in no fixed order.
  inside $name cat /etc/resolv.conf >resolv.conf
  grep -v ^options resolv.conf
  grep ^options resolv.conf | grep -o '[^ ]*' | sort
done
inside merged sh -c 'hostname; hostname -f'
await 'Address: 10.244' inside client nslookup -type=a "front.shop.$NS.svc.cluster.local."
inside own nslookup -type=a mirror
