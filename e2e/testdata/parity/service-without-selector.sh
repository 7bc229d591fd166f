# A Service goes by its EndpointSlices, whoever wrote them.
client
web web
ready client web
apply <<END
{apiVersion: v1, kind: Service, metadata: {name: manual}, spec: {ports: [{port: 80}]}}
END
slice() {
  apply <<END
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: manual, labels: {kubernetes.io/service-name: manual}}
addressType: IPv4
ports: [{name: "", port: 8080}]
endpoints: [{addresses: [$(field pod/web '{.status.podIP}')], conditions: {ready: $1}}]
END
}
slice true
await 'web 1.0' inside client wget -qO- -T 5 manual
slice false
await refused inside client wget -qO- -T 5 manual
