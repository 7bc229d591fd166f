# `kubectl describe node @node@` shows both causes.
kubectl uncordon @node@
kubectl taint node @node@ @taint@-
