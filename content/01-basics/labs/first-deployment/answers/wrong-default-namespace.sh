# fails: deployed
# cause: object-missing
kubectl create deployment web --image=podschool.test/web:1.0 --replicas=3
kubectl expose deployment web --port=80 --target-port=8080
