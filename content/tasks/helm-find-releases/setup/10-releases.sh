helm install @other@ @chart@ --repo http://charts.example -n @ns@ --set queue=@decoy@
helm install @trial@ @chart@ --repo http://charts.example -n @ns@-@there@ --create-namespace
helm install @old@ @chart@ --repo http://charts.example -n @ns@-@here@ --create-namespace \
  --version 1.@minor@.0 --set queue=@queue@
