# The second error is in the log of an init container:
#   kubectl -n @ns@ logs deployment/@first@
#   kubectl -n @ns@ logs deployment/@second@ -c prepare
kubectl -n @ns@ set env deployment/@first@ @setting@=@queue@
kubectl -n @ns@ set env deployment/@second@ -c prepare \
  @needed@=@schema@
