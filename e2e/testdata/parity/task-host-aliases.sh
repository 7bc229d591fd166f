# Add entries to a pod's /etc/hosts.
pod aliased <<END
hostAliases: [{ip: 127.0.0.1, hostnames: [shop.local, till.local]}]
containers: [{name: web, image: $WEB}]
END
ready aliased
inside aliased cat /etc/hosts
await 'web 1.0' inside aliased wget -qO- till.local:8080
