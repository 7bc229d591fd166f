# fails: spare
podschool answer @n@-quorum $((@members@ / 2 + 1))
podschool answer @n@-spare $(((@members@ - 1) / 2))
podschool answer @n@-scheduler node/@scheduler@
