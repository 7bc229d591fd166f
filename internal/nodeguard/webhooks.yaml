# A pack may have mutating webhooks, but none may see the pods that the guard exempts.
metadata: {name: podschool-node-guard}
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [admissionregistration.k8s.io], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [mutatingwebhookconfigurations]}
  reinvocationPolicy: Never
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: >-
          Object{webhooks: object.?webhooks.orValue([]).map(w, Object.webhooks{name: w.name, matchConditions: [Object.webhooks.matchConditions{
            name: "podschool-node-guard",
            expression: "request.resource.resource != 'pods' || !(request.namespace in ['kube-system', 'local-path-storage'])"}]})}
