# fails: answers
kubectl -n @ns@ expose deployment @app@ --name @service@ --port @port@
