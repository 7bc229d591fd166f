# fails: prefix
kubectl -n @ns@ create ingress @ingress@ \
  --rule '@ns@.example/@path@=@api@:@api_port@' \
  --rule '@ns@.example/*=@site@:@site_port@'
