# fails: running
kubectl -n @ns@ set resources deployment @app@ --limits memory=@max@Mi
