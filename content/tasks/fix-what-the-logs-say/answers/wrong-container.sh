# fails: second
kubectl -n @ns@ set env deployment/@first@ @setting@=@queue@
kubectl -n @ns@ set env deployment/@second@ -c web @needed@=@schema@
