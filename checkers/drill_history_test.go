package checkers

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func TestARolloutsExtremesCountHoweverShortTheyAre(t *testing.T) {
	parse := func(resource, uid, owner, rest string) version {
		var o unstructured.Unstructured
		text := fmt.Sprintf(`{"kind": "K", "metadata": {"uid": %q, "ownerReferences": [{"uid": %q, "controller": true}]}, %s}`, uid, owner, rest)
		if err := o.UnmarshalJSON([]byte(text)); err != nil {
			t.Fatal(err)
		}
		return version{object: object{&o, resource}}
	}
	set := func(uid, owner string, replicas int) version {
		return parse(replicaSets, uid, owner, fmt.Sprintf(`"spec": {"replicas": %d}`, replicas))
	}
	pod := func(uid int, owner, ready string) version {
		return parse(pods, fmt.Sprint(uid), owner, fmt.Sprintf(`"status": {"conditions": [{"type": "Ready", "status": %q}]}`, ready))
	}
	web := parse(deployments, "web", "", `"spec": {"replicas": 5}`).object
	property.Check(t, func(t *rapid.T) {
		dip, surge := rapid.IntRange(0, 5).Draw(t, "dip"), rapid.IntRange(0, 5).Draw(t, "surge")
		// What came before the drill, and what belongs to another workload, does not count.
		sets := history{set("old", "web", 20), set("old", "web", 5), set("other", "api", 9)}
		all := history{pod(9, "other", "True")}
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
		got := new(scene).extremesOf(web, all, podsFrom, sets, setsFrom)
		if want := (extremes{mostPods: 5 + surge, fewestReady: 5 - dip}); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}
