# variants: volume-not-shared
# fails: both-serve
kubectl -n shop patch deployment cart -p '
spec:
  template:
    spec:
      containers:
        - name: exporter
          command: [sh, -c, "echo cart_start_time_seconds 1 > /data/metrics; exec store"]
'
