package drill

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/checkers/snapshot/snapshottest"
	"github.com/podschool/podschool/internal/property"
)

func TestARolloutsExtremesCountHoweverShortTheyAre(t *testing.T) {
	s := snapshottest.Of(t)
	parse := func(resource, uid, owner, rest string) version {
		var o unstructured.Unstructured
		text := fmt.Sprintf(`{"kind": "K", "metadata": {"uid": %q, "ownerReferences": [{"uid": %q, "controller": true}]}, %s}`, uid, owner, rest)
		if err := o.UnmarshalJSON([]byte(text)); err != nil {
			t.Fatal(err)
		}
		return version{Object: s.Wrap(resource, &o)}
	}
	set := func(uid, owner string, replicas int) version {
		return parse(snapshot.ReplicaSets, uid, owner, fmt.Sprintf(`"spec": {"replicas": %d}`, replicas))
	}
	pod := func(uid int, owner, ready string) version {
		return parse(snapshot.Pods, fmt.Sprint(uid), owner, fmt.Sprintf(`"status": {"conditions": [{"type": "Ready", "status": %q}]}`, ready))
	}
	web := parse(snapshot.Deployments, "web", "", `"spec": {"replicas": 5}`).Object
	property.Check(t, func(t *rapid.T) {
		dip, surge := rapid.IntRange(0, 5).Draw(t, "dip"), rapid.IntRange(0, 5).Draw(t, "surge")
		// What came before the drill, and what belongs to another workload, does not count.
		sets := timeline{set("old", "web", 20), set("old", "web", 5), set("other", "api", 9)}
		all := timeline{pod(9, "other", "True")}
		for i := range 5 {
			all = append(all, pod(i, "old", "False"), pod(i, "old", "True"))
		}
		podsFrom, setsFrom := len(all), len(sets)
		sets = append(sets, set("new", "web", surge), set("new", "web", 0))
		for _, ready := range []string{"False", "True"} {
			for i := range dip {
				all = append(all, pod(i, "old", ready))
			}
		}
		got := boundsReached(web, all, podsFrom, sets, setsFrom)
		if want := (podBounds{mostPods: 5 + surge, fewestReady: 5 - dip}); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}
