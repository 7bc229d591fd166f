# fails: untainted, runs
kubectl uncordon @node@
