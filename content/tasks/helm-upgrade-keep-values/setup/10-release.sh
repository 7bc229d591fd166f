helm install @release@ @chart@ --repo http://charts.example --version 1.0.0 -n @ns@ \
  --set banner=@banner@,service.port=@port@
