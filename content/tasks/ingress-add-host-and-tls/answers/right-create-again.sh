kubectl -n @ns@ get services
# Writing it anew is quicker than an edit. A * makes the path type Prefix.
kubectl -n @ns@ create ingress @ingress@ --class podschool \
  --rule '@ns@.shop.example/*=@site@:@site_port@,tls=@secret@' \
  --rule '@ns@-@api@.shop.example/*=@api@:@api_port@,tls=@secret@' \
  --dry-run=client -o yaml | kubectl -n @ns@ replace -f -
