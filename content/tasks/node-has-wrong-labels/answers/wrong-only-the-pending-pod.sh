# fails: agent
kubectl label node @node@ --overwrite @ns@.example/pool=@pool@
