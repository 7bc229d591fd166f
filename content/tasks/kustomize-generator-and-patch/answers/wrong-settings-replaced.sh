# fails: merged
kubectl apply -k @ns@/overlay
