# fails: port
kubectl -n @ns@ run @pod@ --image podschool.test/web:@tag@ \
  --labels team=@team@ --env PORT=@port@ --restart @policy@
