# --force is for the pod that has no controller.
kubectl drain @node@ --ignore-daemonsets --delete-emptydir-data --force
