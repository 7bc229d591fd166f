# The gateway makes a StatefulSet of this for each learner, with a user id of its own, and a volume for home.
apiVersion: v1
kind: PodTemplate
metadata: {{.Metadata "seat"}}
template:
  metadata:
    labels: {app.kubernetes.io/name: podschool-seat}
  spec:
    serviceAccountName: seat
    automountServiceAccountToken: false
    enableServiceLinks: false
    terminationGracePeriodSeconds: 20
    {{- range $field, $value := .Placement}}
    {{$field}}: {{$value}}
    {{- end}}
    securityContext:
      runAsNonRoot: true
      fsGroupChangePolicy: OnRootMismatch
      seccompProfile: {type: RuntimeDefault}
    topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels: {app.kubernetes.io/name: podschool-seat}
    initContainers:
      - name: prepare
        image: {{quote .Image}}
        command: [podschool, class, hosted, prepare]
        env:
          - {name: HOME, value: /home/learner}
          - {name: PODSCHOOL_SANDBOX, value: /home/learner/sandbox}
        resources: {{quote .ShellResources}}
        securityContext: {{template "confined"}}
        volumeMounts: [{name: home, mountPath: /home/learner}]
    containers:
      # This one has the screen, the cluster, the grader and the token.
      - name: seat
        image: {{quote .Image}}
        command: {{template "kept running" "seat"}}
        workingDir: /home/learner
        env:
          - {name: HOME, value: /home/learner}
          - {name: USER, value: learner}
          - {name: PODSCHOOL_SANDBOX, value: /home/learner/sandbox}
          - {name: PODSCHOOL_CLUSTER, value: embedded}
          - {name: PODSCHOOL_PREPARE, value: "false"} # A second cluster would double a seat's memory.
        lifecycle:
          preStop: {exec: {command: [podschool, class, status]}} # It sends the results that are queued.
        resources: {{quote .SeatResources}}
        securityContext: {{template "confined"}}
        volumeMounts:
          - {name: home, mountPath: /home/learner}
          - {name: lab, mountPath: /home/learner/sandbox/lab}
          - {name: tmp, mountPath: /tmp}
      # This one has the learner's shell. It sees no process of the other, and no file but these.
      - name: shell
        image: {{quote .Image}}
        command: {{template "kept running" "shells"}}
        env:
          - {name: HOME, value: /home/learner/sandbox/home}
          - {name: USER, value: learner}
          - {name: PODSCHOOL_IN_SANDBOX, value: /home/learner/sandbox}
        resources: {{quote .ShellResources}}
        securityContext: {{template "confined"}}
        volumeMounts:
          - {name: home, subPath: sandbox/home, mountPath: /home/learner/sandbox/home}
          - {name: lab, mountPath: /home/learner/sandbox/lab}
          - {name: home, subPath: sandbox/kubeconfig, mountPath: /home/learner/sandbox/lab/kubeconfig}
          - {name: home, subPath: sandbox/chart-repository, mountPath: /home/learner/sandbox/lab/chart-repository, readOnly: true}
          - {name: shell-tmp, mountPath: /tmp}
    volumes:
      - {name: home, emptyDir: {}}
      - {name: lab, emptyDir: {sizeLimit: 64Mi}}
      - {name: tmp, emptyDir: {sizeLimit: 256Mi}}
      - {name: shell-tmp, emptyDir: {sizeLimit: 256Mi}}
{{- /* As the first process, the shell reaps orphans, such as those of a lab that has ended. */}}
{{- define "kept running"}}[sh, -c, 'trap exit TERM; while :; do podschool class hosted {{.}} & wait; sleep 1; done']{{end}}
