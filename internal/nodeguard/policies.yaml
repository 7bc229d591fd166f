# They are created in this order, so all are in force once the last one is.
# authorization.yaml keeps anyone from impersonating the names that they trust.

- metadata: {name: podschool-node-guard-system}
  spec:
    matchConstraints:
      resourceRules:
        - {apiGroups: [""], apiVersions: [v1], operations: [CONNECT], resources: [pods/exec, pods/attach]}
        - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [secrets, serviceaccounts/token]}
        - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE, DELETE], resources: [configmaps]}
      namespaceSelector:
        matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [kube-system, local-path-storage]}]
    validations:
      - message: a pack's lab may not enter the cluster's own pods
        expression: request.operation != 'CONNECT'
      - message: a pack's lab may not get a token for one of the cluster's own ServiceAccounts
        expression: >-
          request.resource.resource == 'secrets' ? object.?type.orValue('') != 'kubernetes.io/service-account-token' :
          request.resource.resource != 'serviceaccounts' ||
          request.userInfo.username == 'system:kube-controller-manager' || request.userInfo.username.startsWith('system:node:')
      # These hold the scripts, the kubeconfig and the CA of pods that can reach a node.
      - message: a pack's lab may not change the configuration of kube-proxy or of local-path storage
        expression: >-
          request.resource.resource != 'configmaps' || !(oldObject.metadata.name in ['kube-proxy', 'local-path-config', 'kube-root-ca.crt'])

- metadata: {name: podschool-node-guard-certificates}
  spec:
    matchConstraints:
      resourceRules:
        - {apiGroups: [certificates.k8s.io], apiVersions: ["*"], operations: [CREATE], resources: [certificatesigningrequests]}
    validations:
      # A request can be for any name, and CEL cannot read it. No lab lasts until a kubelet's certificate needs renewing.
      - message: a pack's lab may not have a certificate signed by the cluster
        expression: "!object.spec.signerName.startsWith('kubernetes.io/')"

- metadata: {name: podschool-node-guard-apis}
  spec:
    matchConstraints:
      resourceRules:
        - {apiGroups: [apiregistration.k8s.io], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [apiservices]}
    validations:
      # The API server reads these policies, and a kubelet asks who may use it, through the same APIs.
      - message: a pack's lab may not serve one of the API groups that are built in
        expression: >-
          !has(object.spec.service) || object.metadata.name.endsWith('.metrics.k8s.io') ||
          object.spec.?group.orValue('').contains('.') && !object.metadata.name.endsWith('.k8s.io')

- metadata: {name: podschool-node-guard-webhooks}
  spec:
    matchConstraints:
      resourceRules:
        - {apiGroups: [admissionregistration.k8s.io], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [mutatingwebhookconfigurations]}
    validations:
      # webhooks.yaml adds the condition. This holds until that is in force.
      - message: a pack's lab may not mutate the cluster's own pods
        expression: >-
          object.?webhooks.orValue([]).all(w, w.?matchConditions.orValue([]).exists(c,
            c.expression == "request.resource.resource != 'pods' || !(request.namespace in ['kube-system', 'local-path-storage'])"))

- metadata: {name: podschool-node-guard-volumes}
  spec:
    matchConstraints:
      resourceRules:
        - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [persistentvolumes]}
    validations:
      # Only the provisioner can write to the directory above these, so none of them can be a link.
      - message: a pack's lab may not use a hostPath or a local volume; use an emptyDir or a claim
        expression: >-
          [object.spec.?hostPath.?path, object.spec.?local.?path].all(path,
            !path.hasValue() || path.value().matches('^/var/local-path-provisioner/[a-z0-9][a-z0-9_.-]*$'))
      - message: a pack's lab may not use a device of the node as a volume
        expression: "!has(object.spec.fc) && !has(object.spec.iscsi) && !has(object.spec.flexVolume)"
      # The kubelet passes them to mount, for which "bind" makes any source a directory of the node.
      - message: a pack's lab may use only the mount options ro, rw, hard, soft, noatime and nfsvers
        expression: object.spec.?mountOptions.orValue([]).all(option, option.matches('^(ro|rw|hard|soft|noatime|(nfs)?vers=[0-9.]+)$'))

- metadata: {name: podschool-node-guard}
  spec:
    matchConstraints:
      resourceRules:
        - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods, pods/ephemeralcontainers, replicationcontrollers]}
        - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments, replicasets, statefulsets, daemonsets]}
        - {apiGroups: [batch], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [jobs, cronjobs]}
    matchConditions:
      # A kubelet makes only mirror pods. The controllers copy templates that passed this policy, or were there before it.
      # A StorageClass can point the provisioner at another directory.
      - name: not-the-clusters-own
        expression: >-
          !(request.operation == 'CREATE' && request.resource.resource == 'pods' && (
            request.userInfo.username.startsWith('system:node:') ||
            request.namespace == 'kube-system' && request.userInfo.username == 'system:serviceaccount:kube-system:daemon-set-controller' ||
            request.namespace == 'local-path-storage' && (
              request.userInfo.username == 'system:serviceaccount:kube-system:replicaset-controller' ||
              request.userInfo.username.startsWith('system:serviceaccount:local-path-storage:') &&
              object.spec.?volumes.orValue([]).all(v, !has(v.hostPath) || v.hostPath.path.matches('^/var/local-path-provisioner/?$')))))
      - name: pod-spec-is-new
        expression: >-
          request.operation == 'CREATE' ||
          (has(object.spec.template) ? object.spec.template.spec != oldObject.spec.template.spec : object.spec != oldObject.spec)
    variables:
      - name: spec
        expression: >-
          has(object.spec.jobTemplate) ? object.spec.jobTemplate.spec.template.spec :
          has(object.spec.template) ? object.spec.template.spec : object.spec
      - name: contexts
        expression: >-
          (variables.spec.?containers.orValue([]) + variables.spec.?initContainers.orValue([]) + variables.spec.?ephemeralContainers.orValue([]))
            .filter(c, has(c.securityContext)).map(c, c.securityContext)
    validations:
      - message: a pack's lab may not run a privileged container, or unmask /proc
        expression: variables.contexts.all(c, !c.?privileged.orValue(false) && c.?procMount.orValue('Default') == 'Default')
      - message: a pack's lab may add only the capabilities that the baseline Pod Security Standard allows
        expression: >-
          variables.contexts.all(c, c.?capabilities.?add.orValue([]).all(name, name in ['AUDIT_WRITE', 'CHOWN', 'DAC_OVERRIDE',
            'FOWNER', 'FSETID', 'KILL', 'MKNOD', 'NET_BIND_SERVICE', 'SETFCAP', 'SETGID', 'SETPCAP', 'SETUID', 'SYS_CHROOT']))
      - message: a pack's lab may not use hostNetwork, hostPID or hostIPC
        expression: "!variables.spec.?hostNetwork.orValue(false) && !variables.spec.?hostPID.orValue(false) && !variables.spec.?hostIPC.orValue(false)"
      # The node operator's steps work in that directory, and nothing of the node reads it.
      - message: a pack's lab may not use a hostPath other than /var/lib/podschool-node; use an emptyDir or a claim
        expression: variables.spec.?volumes.orValue([]).all(v, !has(v.hostPath) || v.hostPath.path == '/var/lib/podschool-node')
      - message: a pack's lab may not use a device of the node, or its git, as a volume
        expression: variables.spec.?volumes.orValue([]).all(v, !has(v.fc) && !has(v.iscsi) && !has(v.flexVolume) && !has(v.gitRepo))
      - message: a pack's lab may not run a pod as one of the cluster's own controllers, or in namespace local-path-storage
        expression: >-
          request.namespace != 'local-path-storage' &&
          !(request.namespace == 'kube-system' && variables.spec.?serviceAccountName.orValue('') in ['daemon-set-controller', 'replicaset-controller'])
