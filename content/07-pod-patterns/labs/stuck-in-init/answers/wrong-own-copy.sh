# variants: fails
# fails: serving
kubectl -n shop create configmap site --from-literal 'site.conf=title=Autumn sale'
kubectl -n shop patch deployment storefront -p '
spec:
  template:
    spec:
      initContainers:
        - name: fetch
          env:
            - {name: TARGET, value: /dev/null}
      volumes:
        - {name: site, emptyDir: null, configMap: {name: site}}
'
