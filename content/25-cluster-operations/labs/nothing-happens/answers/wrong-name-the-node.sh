# fails: control-plane
kubectl -n shop patch deployment web -p '{"spec": {"template": {"spec": {"nodeName": "control-plane"}}}}'
