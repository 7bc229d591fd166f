# fails: node-ready
kubectl patch node worker-1 -p '{"spec": {"taints": null}}'
