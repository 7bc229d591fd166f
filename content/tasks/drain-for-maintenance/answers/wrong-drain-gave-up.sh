# fails: emptied
# A drain that gives up has cordoned the node, and evicted nothing.
kubectl drain @node@ --ignore-daemonsets || true
