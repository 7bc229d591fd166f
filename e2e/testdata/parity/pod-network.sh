# A pod has one address, which its containers share and other nodes reach.
pod web <<END
nodeSelector: {kubernetes.io/hostname: worker-1}
containers:
- {name: tools, image: $TOOLS}
- {name: web, image: $WEB, readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1, timeoutSeconds: 10}}
END
pod client <<END
nodeSelector: {kubernetes.io/hostname: worker-2}
containers: [{name: tools, image: $TOOLS}]
END
ready web client
address=$(field pod/web '{.status.podIP}')
field pod/web '{.status.podIP} on {.status.hostIP}'
[ "$(inside web hostname -i)" = "$address" ] && echo "the pod knows its address"
inside web wget -qO- localhost:8080
inside client wget -qO- "$address:8080"
attempt inside client nc -z "$address" 8080
say loopback is the pod\'s own
attempt inside client wget -qO- 127.0.0.1:8080
say a port has one owner
attempt inside web sh -c 'web 2>&1 >/dev/null'
