# variants: node-selector
kubectl -n monitoring patch daemonset agent -p '{"spec":{"template":{
  "spec":{"nodeSelector":{"pool":null,"kubernetes.io/os":"linux"}}}}}'
