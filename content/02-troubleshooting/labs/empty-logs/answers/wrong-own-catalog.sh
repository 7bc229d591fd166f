# variants: termination-message
# fails: serves
kubectl -n shop create deployment catalog-mine --image podschool.test/web:1.0
kubectl -n shop expose deployment catalog-mine --port 80 --target-port 8080
kubectl -n shop rollout status deployment catalog-mine
kubectl -n shop set env deployment/front API_URL=http://catalog-mine
