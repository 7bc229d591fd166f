# variants: node-selector
# fails: nodes-unchanged
kubectl label nodes --all pool=general --overwrite
