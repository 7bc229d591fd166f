# fails: label
kubectl apply -k @ns@/overlay
