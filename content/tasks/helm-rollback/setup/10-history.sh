for revision in 1 2 3; do
  tag=1.1
  if [ "$revision" -lt @good@ ]; then tag=1.0; fi
  if [ "$revision" -gt @good@ ]; then tag=2.0; fi
  helm upgrade --install @release@ @chart@ --repo http://charts.example -n @ns@ \
    --set-string "image.tag=$tag,banner=@banner@-$revision"
done
