kubectl -n shop rollout status deployment/web --timeout=3m

# The pod with the lowest UID: lab.toml can find it again, and nothing in the cluster marks it.
pod=$(kubectl -n shop get pods -o go-template='{{$uid := "z"}}{{$name := ""}}
{{- range .items}}{{if lt .metadata.uid $uid}}{{$uid = .metadata.uid}}{{$name = .metadata.name}}{{end}}{{end}}{{$name}}')
kubectl -n shop exec "$pod" -- wget -qO- 127.0.0.1:8080/fault/unhealthy
