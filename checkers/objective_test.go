package checkers

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/podschool/podschool/internal/property"
)

const shop = `{kind: Namespace, metadata: {name: shop}}`

// sceneOf is a cluster that holds the given objects, written in YAML.
func sceneOf(t rapid.TB, manifests ...string) *scene {
	resources := map[string]string{
		"Namespace": namespaces, "Pod": pods, "Service": services, "Event": events,
		"Deployment": deployments, "ReplicaSet": replicaSets, "ConfigMap": configMaps, "StatefulSet": statefulSets, "DaemonSet": daemonSets,
		"PodDisruptionBudget": budgets, "HorizontalPodAutoscaler": autoscalers, "Node": nodes,
		"Role": roles, "RoleBinding": roleBindings, "ClusterRole": clusterRoles, "ClusterRoleBinding": clusterRoleBindings,
	}
	s := &scene{ctx: context.Background(), kinds: map[string]kind{}}
	s.forget()
	for kindName, name := range resources {
		s.kinds[name], s.lists[name] = kind{schema.GroupVersionResource{Resource: name}, kindName, name != namespaces && !strings.HasPrefix(name, "cluster")}, nil
	}
	for _, manifest := range manifests {
		o := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(manifest), o); err != nil {
			t.Fatal(err)
		}
		resource := resources[o.GetKind()]
		s.lists[resource] = append(s.lists[resource], object{o, resource})
	}
	return s
}

func grade(s *scene, c stateCheck) Result { return Objective{State: []stateCheck{c}}.grade(s) }

func TestQuantifiersNeverPassOnNothing(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		values, good := rapid.SliceOfN(rapid.Bool(), 0, 5).Draw(t, "values"), 0
		manifests := []string{shop, `{kind: ConfigMap, metadata: {name: elsewhere, namespace: other}, ok: true}`}
		for i, ok := range values {
			manifests = append(manifests, fmt.Sprintf(`{kind: ConfigMap, metadata: {name: c%d, namespace: shop}, ok: %v}`, i, ok))
			if ok {
				good++
			}
		}
		count := rapid.IntRange(0, 5).Draw(t, "count")
		for check, want := range map[stateCheck]bool{
			{All: "self.ok"}: good > 0 && good == len(values), {Any: "self.ok"}: good > 0, {Where: "self.ok", Count: &count}: good == count,
		} {
			check.Resource, check.Namespace = "configmaps", "shop"
			if got := grade(sceneOf(t, manifests...), check).Verdict; got != map[bool]Verdict{true: Passed, false: Failed}[want] {
				t.Fatalf("%+v is %s", check, got)
			}
		}
	})
}

func TestWhatCannotBeEvaluatedIsBroken(t *testing.T) {
	for _, check := range []stateCheck{
		{Resource: "widgets", Count: new(0)},
		{Resource: namespaces, Where: "self.no.such.field", Count: new(0)},
		{Resource: namespaces, All: `list("widgets", "").size() == 0`},
		{Resource: namespaces, All: "self.metadata.name"},
	} {
		if got := grade(sceneOf(t, shop), check); got.Verdict != Broken {
			t.Errorf("%+v: got %+v", check, got)
		}
	}
}

func TestADeletionSettlesUnlessSomethingHoldsIt(t *testing.T) {
	const deleted = `deletionTimestamp: "2026-01-01T00:00:00Z"`
	terminating := `{kind: Namespace, metadata: {name: shop, ` + deleted + `}}`
	gone := stateCheck{Resource: namespaces, Name: "shop", Count: new(0)}
	if got := grade(sceneOf(t, terminating), gone); got.Verdict != Settling {
		t.Errorf("an empty namespace: %+v", got)
	}
	got := grade(sceneOf(t, terminating, `{kind: Pod, metadata: {name: a, namespace: shop, finalizers: [example.com/x], `+deleted+`}}`), gone)
	if got.Verdict != Failed || len(got.Causes) != 1 || got.Causes[0].Next != "kubectl -n shop get pods a -o yaml" {
		t.Errorf("a held pod: %+v", got)
	}
}

func TestUnchanged(t *testing.T) {
	const before = `{kind: ConfigMap, metadata: {name: a, namespace: shop, uid: one, labels: {x: one}, finalizers: [example.com/x]}, data: {k: v}}`
	check := unchangedCheck{Namespace: "shop"}
	baseline := Baseline{Objects: map[string][]fingerprint{"shop": check.fingerprints(sceneOf(t, shop, before))}}
	for edit, want := range map[[2]string]string{
		{"labels: {", "annotations: {n: m}, labels: {more: two, "}: "",
		{"name: a", "name: b"}:    "is gone",
		{"uid: one", "uid: two"}:  "made anew",
		{"[example.com/x]", "[]"}: "lost its finalizer",
		{"x: one", "x: two"}:      "its labels",
		{"k: v", "k: w"}:          "other data",
	} {
		s := sceneOf(t, shop, strings.Replace(before, edit[0], edit[1], 1))
		s.baseline = baseline
		got := Objective{Unchanged: []unchangedCheck{check}}.grade(s)
		if (got.Verdict == Passed) != (want == "") || !strings.Contains(got.Observed, want) {
			t.Errorf("%v: got %+v, want %q", edit, got, want)
		}
	}
}

func TestAReportPassesOnlyIfEveryObjectiveDoes(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		verdicts := rapid.SliceOfN(rapid.SampledFrom([]Verdict{Passed, Passed, Settling, Failed, Broken}), 1, 6).Draw(t, "verdicts")
		var results []Result
		for _, verdict := range verdicts {
			results = append(results, Result{Verdict: verdict, Observed: "from the\n\x1b[2Jcluster"})
		}
		report, all := newReport("lab", results), !slices.ContainsFunc(verdicts, func(v Verdict) bool { return v != Passed })
		if (report.Verdict == Passed) != all || (report.Score == 100) != all || (report.Verdict == Broken) != slices.Contains(verdicts, Broken) {
			t.Fatalf("got %s with score %d", report.Verdict, report.Score)
		}
		if strings.ContainsAny(report.Objectives[0].Observed, "\n\x1b") {
			t.Fatalf("%q would act on a terminal", report.Objectives[0].Observed)
		}
	})
}
