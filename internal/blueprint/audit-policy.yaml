# Every change, with its result. A request that may change something is also logged when it arrives,
# so that the grader can tell if its result was lost. No change is left out by its user's name:
# a cluster admin can take any.
apiVersion: audit.k8s.io/v1
kind: Policy
omitManagedFields: true
rules:
  # Over a WebSocket, these are gets. Each is logged when it opens, since it may stay open.
  - level: Metadata
    resources:
      - {group: "", resources: [pods/exec, pods/attach]}
  # An interview reports what the learner looked at. No grade rests on it.
  - level: Metadata
    users: [learner]
    verbs: [get, list, watch]
    resources:
      - {group: "*"}
    omitStages: [RequestReceived]
  # This shows the scheduler's credential, which may write nothing before the handover.
  - level: Metadata
    users: [system:kube-scheduler]
    verbs: [list, watch]
    resources:
      - {group: "", resources: [nodes]}
    omitStages: [RequestReceived]
  - level: None
    verbs: [get, list, watch]
  # Reviews are questions, and store nothing.
  - level: None
    resources:
      - {group: authentication.k8s.io}
      - {group: authorization.k8s.io}
  # Events and leases never rest, so only the learner's own, and deletions, are logged.
  - level: Metadata
    users: [learner]
    verbs: [create, update, patch]
    resources: &eventsAndLeases
      - {group: "", resources: [events]}
      - {group: events.k8s.io}
      - {group: coordination.k8s.io}
  - level: None
    verbs: [create, update, patch]
    resources: *eventsAndLeases
  # These bodies are secret, or large and frequent.
  - level: Metadata
    verbs: [create, update, patch]
    resources:
      - {group: "", resources: [secrets, serviceaccounts/token, pods/status, nodes/status]}
  # The body of a deletion says whether it is a dry run. Its response may be the object.
  - level: Request
    verbs: [delete, deletecollection]
    resources:
      - {group: "", resources: [secrets]}
  - level: RequestResponse
    resources:
      - {group: ""}
      - {group: apps}
      - {group: batch}
      - {group: policy}
      - {group: autoscaling}
      - {group: discovery.k8s.io}
      - {group: networking.k8s.io}
      - {group: podschool.test}
  - level: Request
    verbs: [delete, deletecollection]
  - level: Metadata
