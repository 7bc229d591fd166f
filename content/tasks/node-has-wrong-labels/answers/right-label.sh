# `describe` leaves out a node affinity. Read it with `get -o yaml`.
kubectl label node @node@ --overwrite \
  @ns@.example/pool=@pool@ @ns@.example/@feature@=@value@
