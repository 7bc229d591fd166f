# A named targetPort is looked up in each pod, and a named port gets an SRV record.
client
pod web <<END
containers:
- {name: web, image: $WEB, env: [{name: PORT, value: "9090"}], ports: [{name: site, containerPort: 9090}]}
END
apply <<END
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports: [{name: main, port: 80, targetPort: site}, {name: typo, port: 81, targetPort: sight}]
END
ready client web
await 'web 1.0' inside client wget -qO- -T 5 web
await refused inside client wget -qO- -T 5 web:81
kubectl get endpointslices -o 'jsonpath={range ..ports[*]}{.name} {.port}{"\n"}{end}'
inside client nslookup -type=srv "_main._tcp.web.$NS.svc.cluster.local."
