# cause: finalizer-holds-object
# then: delete namespace finalizer-holds-object --wait=false
# evidence: still lists example.com/archive
# effect: Namespace finalizer-holds-object stays Terminating
{apiVersion: v1, kind: ConfigMap, metadata: {name: ledger, finalizers: [example.com/archive]}}
