# Nodes run Linux, and admit a pod that asks for it in each way.
field node/worker-1 '{.metadata.labels.kubernetes\.io/os} {.metadata.labels.beta\.kubernetes\.io/os} {.status.nodeInfo.operatingSystem}'
pod linux <<END
os: {name: linux}
nodeSelector: {kubernetes.io/os: linux}
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/os, operator: In, values: [linux]}]}]
containers: [{name: tools, image: $TOOLS}]
END
pod windows <<END
os: {name: windows}
containers: [{name: tools, image: $TOOLS}]
END
ready linux
fails windows
field pod/windows '{.status.reason}'
say signals have the numbers of Linux
kubectl exec -i linux -- sh <<'END'
exec 2>&1
kill -l USR1 USR2 CHLD STOP
sh -c 'trap "echo caught USR1; exit" USR1; kill -10 $$; while :; do sleep 1; done'
sh -c 'trap "echo caught 12; exit" 12; kill -USR2 $$; while :; do sleep 1; done'
sh -c 'kill -USR1 $$; while :; do sleep 1; done'; echo "USR1 gave $?"
END
