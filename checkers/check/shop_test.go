package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/snapshot/snapshottest"
	"github.com/podschool/podschool/internal/tomlfile"
)

// shop is a healthy app, as the API server would store it.
const shop = `
{kind: Namespace, metadata: {name: shop}}
---
{kind: Node, metadata: {name: control-plane, labels: {kubernetes.io/hostname: control-plane}},
 spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
---
{kind: Node, metadata: {name: worker-1, labels: {kubernetes.io/hostname: worker-1, topology.kubernetes.io/zone: a}}, spec: {taints: []}}
---
{kind: Node, metadata: {name: worker-2, labels: {kubernetes.io/hostname: worker-2, topology.kubernetes.io/zone: b}}}
---
{kind: ConfigMap, metadata: {name: settings, namespace: shop, uid: first, labels: {team: web}, finalizers: [example.com/x]}, data: {MODE: fast}}
---
{kind: ConfigMap, metadata: {name: other, namespace: shop}, data: {WARM_UP: 0s}}
---
{kind: Secret, metadata: {name: key, namespace: shop}, data: {k: b2xk}}
---
{kind: ServiceAccount, metadata: {name: default, namespace: shop, uid: old-account}}
---
{kind: Deployment, metadata: {name: web, namespace: shop, generation: 1},
 spec: {replicas: 2, strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web, tier: front}}, spec: {volumes: [{name: data, emptyDir: {}}], containers: [{
   name: web, image: "podschool.test/web:1.0", env: [{name: DRAIN, value: 5s}], envFrom: [{configMapRef: {name: settings}}],
   resources: {requests: {cpu: 100m}}, volumeMounts: [{name: data, mountPath: /data}], readinessProbe: {httpGet: {path: /readyz, port: 8080}}}]}}},
 status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2}}
---
{kind: ReplicaSet, metadata: {name: web-1, namespace: shop, ownerReferences: [{kind: Deployment, name: web, uid: deployment/web, controller: true}]}}
---
{kind: Pod, metadata: {name: web-1-a, namespace: shop, labels: {app: web, pod: a}, ownerReferences: [{kind: ReplicaSet, name: web-1, uid: replicaset/web-1, controller: true}]},
 spec: {nodeName: worker-1, containers: [{name: web, image: "podschool.test/web:1.0", resources: {requests: {cpu: 0.1}}}]},
 status: {conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: web, restartCount: 0, state: {running: {}}}]}}
---
{kind: Pod, metadata: {name: web-1-b, namespace: shop, labels: {app: web, pod: b}, ownerReferences: [{kind: ReplicaSet, name: web-1, uid: replicaset/web-1, controller: true}]},
 spec: {nodeName: worker-2, containers: [{name: web, image: "podschool.test/web:1.0", resources: {requests: {cpu: "0.100"}}}]},
 status: {conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: web, state: {running: {}}}]}}
---
{kind: Service, metadata: {name: web, namespace: shop}, spec: {clusterIP: 10.96.0.9, selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
---
{kind: PodDisruptionBudget, metadata: {name: web, namespace: shop}, spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}},
 status: {desiredHealthy: 1, currentHealthy: 2, expectedPods: 2, disruptionsAllowed: 1}}
---
{kind: HorizontalPodAutoscaler, metadata: {name: web, namespace: shop},
 spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicas: 1, maxReplicas: 4, metrics: [{resource: {name: cpu, target: {averageUtilization: 20}}}]},
 status: {conditions: [{type: AbleToScale, status: "True"}, {type: ScalingActive, status: "True"}]}}
`

// edit makes replacements in shop, each of a text that is there once. An empty text adds an object.
func edit(t snapshottest.T, pairs ...string) []string {
	t.Helper()
	text := shop
	for pair := range slices.Chunk(pairs, 2) {
		switch {
		case pair[0] == "":
			text += "---\n" + pair[1] + "\n"
		case strings.Count(text, pair[0]) != 1:
			t.Fatal("not there once: ", pair[0])
		default:
			text = strings.Replace(text, pair[0], pair[1], 1)
		}
	}
	return strings.Split(text, "---\n")
}

func load(text string) (Set, error) {
	var lab struct{ Objective Set }
	file, err := tomlfile.Decode("lab.toml", "[objective]\n"+text, &lab)
	if err != nil {
		return Set{}, err
	}
	lab.Objective.Validate(file, "objective")
	return lab.Objective, file.Err()
}

// begin hands shop over, and returns the input for a cluster that has been edited since.
func begin(t snapshottest.T, checks string, history audit.History, edits ...string) (Set, *Input) {
	t.Helper()
	set, err := load(checks)
	if err != nil {
		t.Fatal(err)
	}
	start := NewInput(snapshottest.Of(t, edit(t)...), NewBaseline(), audit.History{})
	set.Record(start)
	if start.Err() != nil {
		t.Fatal(start.Err())
	}
	return set, NewInput(snapshottest.Of(t, edit(t, edits...)...), start.Baseline, history)
}

// outcome is what the first check that fails has observed, or the error, or empty.
func outcome(set Set, in *Input) string {
	for _, c := range set.All() {
		failure := c.Judge(in)
		if in.Err() != nil {
			return "broken: " + in.Err().Error()
		}
		if failure != nil {
			return failure.Observed
		}
	}
	return ""
}

// An example is what a check must observe after some edits. It must pass if that is empty.
type example struct {
	want  string
	edits []string
}

func passes(edits ...string) example { return example{edits: edits} }

func fails(want string, edits ...string) example { return example{want, edits} }

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if (got == "") != (want == "") || !strings.Contains(got, want) {
		t.Errorf("%s:\n got %q\nwant %q", what, got, want)
	}
}

func try(t *testing.T, checks string, examples ...example) {
	t.Helper()
	for _, e := range examples {
		expect(t, fmt.Sprintf("%s after %q", checks, e.edits), outcome(begin(t, checks, audit.History{}, e.edits...)), e.want)
	}
}
