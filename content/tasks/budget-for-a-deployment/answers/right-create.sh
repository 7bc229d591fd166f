# Both Deployments have the label app, so that alone selects too much.
kubectl -n @ns@ create pdb @budget@ --min-available @percent@% \
  --selector app=@product@,component=@app@
kubectl -n @ns@ patch pdb @budget@ \
  -p 'spec: {unhealthyPodEvictionPolicy: AlwaysAllow}'
