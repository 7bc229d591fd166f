kubectl cordon @node@
kubectl taint node @node@ @taint@=@reason@:NoSchedule
