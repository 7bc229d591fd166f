# fails: node-ready
kubectl delete node worker-1
