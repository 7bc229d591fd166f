kubectl -n shop create deployment web --image podschool.test/web:1.0 --replicas 2
