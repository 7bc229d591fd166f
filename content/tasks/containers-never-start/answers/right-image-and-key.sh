# The events in `kubectl describe pods` name the image and the missing key.
kubectl -n @ns@ set image deployment/@first@ web=podschool.test/web:@tag@
kubectl -n @ns@ patch deployment @second@ --type json -p '[{"op": "add",
  "path":
    "/spec/template/spec/containers/0/env/0/valueFrom/configMapKeyRef/key",
  "value": "@key@"}]'
