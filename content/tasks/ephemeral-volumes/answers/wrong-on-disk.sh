# fails: memory
# With no medium, an emptyDir is on the node's disk.
kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      containers:
        - name: web
          volumeMounts:
            - {name: @fast@, mountPath: /var/@fast@}
            - {name: @big@, mountPath: /var/@big@}
      volumes:
        - name: @fast@
          emptyDir: {sizeLimit: @limit@Mi}
        - name: @big@
          ephemeral:
            volumeClaimTemplate:
              spec:
                storageClassName: standard
                accessModes: [ReadWriteOnce]
                resources:
                  requests: {storage: @size@Mi}'
