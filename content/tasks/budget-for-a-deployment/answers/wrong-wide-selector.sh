# fails: covers
kubectl -n @ns@ create pdb @budget@ --min-available @percent@% \
  --selector app=@product@
kubectl -n @ns@ patch pdb @budget@ \
  -p 'spec: {unhealthyPodEvictionPolicy: AlwaysAllow}'
