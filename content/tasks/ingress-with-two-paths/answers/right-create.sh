kubectl -n @ns@ get services
# A * makes the path type Prefix. The class podschool is the default.
kubectl -n @ns@ create ingress @ingress@ \
  --rule '@ns@.example/@path@*=@api@:@api_port@' \
  --rule '@ns@.example/*=@site@:@site_port@'
