# fails: access
kubectl certificate approve @ns@-nadia
kubectl wait csr/@ns@-nadia --for jsonpath='{.status.certificate}'
# Both values are in base64, as the kubeconfig wants them.
kubectl config set users.@context@.client-certificate-data \
  "$(kubectl get csr @ns@-nadia -o jsonpath='{.status.certificate}')"
kubectl config set users.@context@.client-key-data \
  "$(kubectl -n @ns@ get secret @secret@ -o jsonpath='{.data.key}')"
kubectl config set-context @context@ --cluster podschool \
  --user @context@ --namespace @ns@
kubectl -n @ns@ create rolebinding nadia --role @role@ --user @context@
