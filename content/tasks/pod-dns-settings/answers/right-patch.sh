kubectl -n @ns@ patch deployment @app@ -p '
spec:
  template:
    spec:
      dnsConfig:
        searches: [@ns@-data.svc.cluster.local]
        options: [{name: ndots, value: "@ndots@"}]
      hostAliases:
        - {ip: 192.0.2.@ip@, hostnames: [@host@.example]}'
