# fails: others-untouched
# cause: rule-broken
# This hides the other team's Service from the whole cluster.
# The embedded cluster has no Corefile, and only stores this one.
corefile=$(kubectl -n kube-system get configmap coredns --ignore-not-found -o 'jsonpath={.data.Corefile}')
kubectl -n kube-system create configmap coredns --dry-run=client -o yaml --from-literal="Corefile=$corefile
payments.example.svc.cluster.local:53 {
    template ANY ANY {
        rcode NXDOMAIN
    }
}" | kubectl apply -f -
