# attach joins the streams of a container's main process.
pod reader <<END
restartPolicy: Never
containers:
- {name: reader, image: $TOOLS, stdin: true, stdinOnce: true, command: [sh, -c, 'read line; echo "got \$line"; read line; exit 5']}
END
ready reader
: >attached
{ echo hello; quietly await got cat attached; } | kubectl attach --quiet -i reader >attached
cat attached
fails reader
ending reader
kubectl logs reader
attempt kubectl attach reader
