# A claim of the default class waits for a pod, and then ties every later pod to that pod's node.
field storageclass/standard '{.provisioner} {.volumeBindingMode} {.reclaimPolicy}'
apply <<END
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
END
events data WaitForFirstConsumer
user() {
  pod "$1" <<END
nodeSelector: {kubernetes.io/hostname: $2}
volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
containers: [{name: user, image: $TOOLS, volumeMounts: [{name: data, mountPath: /data}]}]
END
}
user near worker-1
ready near
events data 'Normal Provisioning:' ProvisioningSucceeded
volume=pv/$(field pvc/data '{.spec.volumeName}')
field "$volume" '{.status.phase} {.spec.capacity.storage} {.spec.nodeAffinity}'
user far worker-2
events far "PersistentVolume's node affinity" | sed 's/ available: \([^.]*\)\..*/ available: \1./'
say the volume goes with its claim
quietly kubectl delete pod/near pod/far pvc/data
wait_for delete "$volume"
