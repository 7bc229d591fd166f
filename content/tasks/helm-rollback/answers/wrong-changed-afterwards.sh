# fails: release
helm rollback @release@ @good@ -n @ns@
kubectl -n @ns@ set env deployment @release@ BANNER=other
