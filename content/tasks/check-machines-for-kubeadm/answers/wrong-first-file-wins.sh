# fails: reboot
podschool answer @n@-kubelet configmap/@swap@
podschool answer @n@-reboot @early@
podschool answer @n@-worker @busy@
