apiVersion: v1
kind: ConfigMap
metadata: {name: @swap@, namespace: @ns@}
data:
  report: |
    $ nproc
    4
    $ systemctl is-active containerd
    active
    $ swapon --show
    NAME      TYPE SIZE USED PRIO
    /swap.img file   2G   0B   -2
    $ grep swap /etc/fstab
    /swap.img none swap sw 0 0
    $ sysctl net.ipv4.ip_forward
    net.ipv4.ip_forward = 1
    $ grep -r ip_forward /etc/sysctl.d
    /etc/sysctl.d/50-k8s.conf:net.ipv4.ip_forward = 1
    $ ss -Hltn
    LISTEN 0 128  0.0.0.0:22 0.0.0.0:*
    LISTEN 0 4096 0.0.0.0:9100 0.0.0.0:*
---
apiVersion: v1
kind: ConfigMap
metadata: {name: @reboot@, namespace: @ns@}
data:
  report: |
    $ nproc
    2
    $ systemctl is-active containerd
    active
    $ swapon --show
    $ grep swap /etc/fstab
    $ sysctl net.ipv4.ip_forward
    net.ipv4.ip_forward = 1
    $ grep -r ip_forward /etc/sysctl.d
    /etc/sysctl.d/50-k8s.conf:net.ipv4.ip_forward = 1
    /etc/sysctl.d/@late@-hardening.conf:net.ipv4.ip_forward = 0
    $ ss -Hltn
    LISTEN 0 128  0.0.0.0:22 0.0.0.0:*
    LISTEN 0 4096 0.0.0.0:9100 0.0.0.0:*
---
apiVersion: v1
kind: ConfigMap
metadata: {name: @busy@, namespace: @ns@}
data:
  report: |
    $ nproc
    4
    $ systemctl is-active containerd
    active
    $ swapon --show
    $ grep swap /etc/fstab
    #/swap.img none swap sw 0 0
    $ sysctl net.ipv4.ip_forward
    net.ipv4.ip_forward = 1
    $ grep -r ip_forward /etc/sysctl.d
    /etc/sysctl.d/50-k8s.conf:net.ipv4.ip_forward = 1
    $ ss -Hltn
    LISTEN 0 128  0.0.0.0:22 0.0.0.0:*
    LISTEN 0 4096 0.0.0.0:@port@ 0.0.0.0:*
---
apiVersion: v1
kind: ConfigMap
metadata: {name: @early@, namespace: @ns@}
data:
  report: |
    $ nproc
    4
    $ systemctl is-active containerd
    active
    $ swapon --show
    $ grep swap /etc/fstab
    $ sysctl net.ipv4.ip_forward
    net.ipv4.ip_forward = 1
    $ grep -r ip_forward /etc/sysctl.d
    /etc/sysctl.d/50-k8s.conf:net.ipv4.ip_forward = 1
    /etc/sysctl.d/@soon@-hardening.conf:net.ipv4.ip_forward = 0
    $ ss -Hltn
    LISTEN 0 128  0.0.0.0:22 0.0.0.0:*
    LISTEN 0 4096 0.0.0.0:8443 0.0.0.0:*
---
apiVersion: v1
kind: ConfigMap
metadata: {name: @fine@, namespace: @ns@}
data:
  report: |
    $ nproc
    2
    $ systemctl is-active containerd
    active
    $ swapon --show
    $ grep swap /etc/fstab
    #/swap.img none swap sw 0 0
    $ sysctl net.ipv4.ip_forward
    net.ipv4.ip_forward = 1
    $ grep -r ip_forward /etc/sysctl.d
    /etc/sysctl.d/50-k8s.conf:net.ipv4.ip_forward = 1
    $ ss -Hltn
    LISTEN 0 128  0.0.0.0:22 0.0.0.0:*
    LISTEN 0 4096 0.0.0.0:@harmless@ 0.0.0.0:*
