# fails: memory
podschool answer @n@-cpu pod/@busy@
podschool answer @n@-memory @outsider@
