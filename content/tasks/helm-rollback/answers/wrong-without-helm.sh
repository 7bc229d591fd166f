# fails: release
kubectl -n @ns@ set image deployment @release@ web=podschool.test/web:1.1
