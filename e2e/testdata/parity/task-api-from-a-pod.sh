# Access the API from a pod, with its ServiceAccount's token.
quietly kubectl create serviceaccount reader
pod caller <<END
serviceAccountName: reader
containers: [{name: tools, image: $TOOLS}]
END
pod tokenless <<END
automountServiceAccountToken: false
containers: [{name: tools, image: $TOOLS}]
END
ready caller tokenless
account=/var/run/secrets/kubernetes.io/serviceaccount
call() { inside caller sh -c "curl -sS --cacert $account/ca.crt -H \"Authorization: Bearer \$(cat $account/token)\" https://kubernetes.default.svc$1"; }
inside caller sh -c "ls $account; printenv KUBERNETES_SERVICE_HOST KUBERNETES_SERVICE_PORT"
await Forbidden call "/api/v1/namespaces/$NS/pods"
quietly kubectl create rolebinding reader --clusterrole view --serviceaccount "$NS:reader"
await PodList call "/api/v1/namespaces/$NS/pods" | grep PodList
say without the token, and without the CA
inside caller curl -sk -o /dev/null -w '%{http_code}\n' https://kubernetes.default.svc/api
attempt inside caller curl -s https://kubernetes.default.svc/api
attempt inside tokenless ls $account
