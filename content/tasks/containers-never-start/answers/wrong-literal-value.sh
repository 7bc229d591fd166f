# fails: second
kubectl -n @ns@ set image deployment/@first@ web=podschool.test/web:@tag@
kubectl -n @ns@ set env deployment/@second@ BANNER='Welcome to @text@'
