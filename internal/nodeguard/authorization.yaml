# This denies what admission never sees. RBAC cannot, since it has no rule that takes a permission from a cluster admin.
#
# Kubernetes has no authorizer that denies by CEL alone. But a webhook whose match conditions fail to evaluate gets its
# failurePolicy, and is not called. So in each of these the first condition picks the requests, and the second always
# fails, with the reason as its error. Only system:masters, the grader's group, is authorized before them.
apiVersion: apiserver.config.k8s.io/v1
kind: AuthorizationConfiguration
authorizers:
  # The names that the policies exempt, those that can get their tokens, and the one that may use a kubelet.
  # The API server may ask about the group "*" in place of each group.
  - type: Webhook
    name: impersonation
    webhook:
      <<: &deny
        failurePolicy: Deny
        timeout: 1s
        subjectAccessReviewVersion: v1
        matchConditionSubjectAccessReviewVersion: v1
        connectionInfo: {type: KubeConfigFile, kubeConfigFile: WEBHOOK_KUBECONFIG}
      matchConditions:
        - expression: >-
            has(request.resourceAttributes) && request.resourceAttributes.verb.startsWith('impersonate') &&
            [request.resourceAttributes].exists(r, !r.verb.startsWith('impersonate-on:') && (
              r.resource == 'nodes' ||
              r.resource == 'groups' && r.name in ['system:masters', 'system:nodes', '*'] ||
              r.resource == 'users' && r.name.startsWith('system:') && r.name != 'system:anonymous' ||
              r.resource == 'users' && r.name == 'kube-apiserver-kubelet-client' ||
              r.resource == 'serviceaccounts' && r.namespace == 'local-path-storage' ||
              r.resource == 'serviceaccounts' && r.namespace == 'kube-system' && r.name in ['daemon-set-controller', 'replicaset-controller']))
        - expression: '{"": true}["podschool-node-guard: the lab of a pack may not impersonate the control plane"]'

  # A kubelet runs commands in any of its pods. It asks about nodes/proxy also when a pod calls it directly.
  - type: Webhook
    name: kubelets
    webhook:
      <<: *deny
      matchConditions:
        - expression: >-
            has(request.resourceAttributes) && request.resourceAttributes.resource == 'nodes' &&
            request.resourceAttributes.subresource in ['proxy', 'log', 'checkpoint'] &&
            request.user != 'kube-apiserver-kubelet-client'
        - expression: '{"": true}["podschool-node-guard: the lab of a pack may not call a kubelet"]'

  # A mutating policy could change the pods of the controllers that the guard exempts.
  - type: Webhook
    name: policies
    webhook:
      <<: *deny
      matchConditions:
        - expression: >-
            has(request.resourceAttributes) && request.resourceAttributes.group == 'admissionregistration.k8s.io' &&
            [request.resourceAttributes].exists(r, !(r.verb in ['get', 'list', 'watch']) && r.subresource != 'status' && (
              r.resource.startsWith('mutatingadmissionpolic') ||
              r.resource.startsWith('validatingadmissionpolic') && (r.name.startsWith('podschool-node-guard') || r.verb == 'deletecollection')))
        - expression: '{"": true}["podschool-node-guard: the lab of a pack may not change this guard, or a MutatingAdmissionPolicy"]'

  - {type: Node, name: node}
  - {type: RBAC, name: rbac}
