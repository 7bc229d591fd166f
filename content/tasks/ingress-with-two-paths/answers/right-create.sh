kubectl -n @ns@ get services
# A * makes the path type Prefix.
kubectl -n @ns@ create ingress @ingress@ --class podschool \
  --rule '@ns@.example/@path@*=@api@:@api_port@' \
  --rule '@ns@.example/*=@site@:@site_port@'
