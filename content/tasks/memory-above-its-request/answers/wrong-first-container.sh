# fails: container
podschool answer @n@-pod @ns@/@over@
podschool answer @n@-container @one@
