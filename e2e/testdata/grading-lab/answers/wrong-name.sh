# fails: done
kubectl create namespace undone
