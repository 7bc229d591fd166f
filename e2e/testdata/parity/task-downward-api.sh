# Expose a pod's own fields to it, as variables and as files.
pod self <<END
nodeSelector: {kubernetes.io/hostname: worker-2}
volumes:
- name: info
  downwardAPI:
    items:
    - {path: labels, fieldRef: {fieldPath: metadata.labels}}
    - {path: cpu, resourceFieldRef: {containerName: tools, resource: requests.cpu, divisor: 1m}}
containers:
- name: tools
  image: $TOOLS
  resources: {requests: {cpu: 10m}, limits: {memory: 128Mi}}
  volumeMounts: [{name: info, mountPath: /info}]
  env:
  - {name: MY_NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
  - {name: MY_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
  - {name: MY_MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
END
ready self
inside self sh -c 'env | grep ^MY_ | sort; grep . /info/cpu /info/labels'
quietly kubectl label pod self track=canary
await canary resynced self inside self cat /info/labels
