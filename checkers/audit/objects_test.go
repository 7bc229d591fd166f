package audit

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/apiserver/pkg/authentication/user"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/property"
)

// stores makes a request one that stored a version of an object in namespace shop.
func stores(resource, kind string, resourceVersion int, metadata, rest string) func(*auditv1.Event) {
	return func(e *auditv1.Event) {
		parsed := schema.ParseGroupResource(resource)
		e.ObjectRef.Resource = parsed.Resource
		e.ObjectRef.APIGroup = parsed.Group
		e.ObjectRef.Namespace = "shop"
		body := fmt.Sprintf(`{"kind":%q,"metadata":{"name":%q,"resourceVersion":"%d"%s},%s}`, kind, e.ObjectRef.Name, resourceVersion, metadata, rest)
		e.ResponseObject = &runtime.Unknown{Raw: []byte(body)}
	}
}

func byController(name string, edits ...func(*auditv1.Event)) auditv1.Event {
	return request(user.KubeControllerManager, "manager", name, edits...)
}

func TestAWriteIsHeldAgainstTheVersionBeforeItInWhateverOrderTheyWereLogged(t *testing.T) {
	write := func(version int) func(*auditv1.Event) {
		return stores(snapshot.ConfigMaps, "ConfigMap", version, "", fmt.Sprintf(`"data":{"v":"%d"}`, version))
	}
	events := []auditv1.Event{byController("a", write(11)), request("learner", "own", "a", write(12)), byController("a", write(13))}
	property.Check(t, func(rt *rapid.T) {
		change := mustParse(t, rapid.Permutation(events).Draw(rt, "order"), byController("a", write(9))).Changes[0]
		if !bytes.Contains(change.Before, []byte(`"v":"11"`)) || !bytes.Contains(change.After, []byte(`"v":"12"`)) {
			rt.Fatalf("before: %s\nafter: %s", change.Before, change.After)
		}
	})
}

func TestAScaleIsAChangeToItsWorkload(t *testing.T) {
	deployment := byController("web", stores(snapshot.Deployments, "Deployment", 1, "", `"spec":{"paused":true,"replicas":3}`))
	scale := request("learner", "own", "web", sends("patch", "scale", "", "{}"), stores(snapshot.Deployments, "Scale", 2, "", `"spec":{}`))
	change := mustParse(t, []auditv1.Event{scale}, deployment).Changes[0]
	if !bytes.Contains(change.After, []byte(`"spec":{"paused":true,"replicas":0}`)) {
		t.Errorf("got %s", change.After)
	}
}

func TestAPodBelongsToItsDeploymentAlsoInTheWriteThatTakesItAway(t *testing.T) {
	ownedBy := func(kind, name string) string {
		return fmt.Sprintf(`,"ownerReferences":[{"kind":%q,"name":%q,"controller":true}]`, kind, name)
	}
	setUp := []auditv1.Event{
		byController("web-1", stores(snapshot.ReplicaSets, "ReplicaSet", 1, ownedBy("Deployment", "web"), `"spec":{}`)),
		byController("web-1-a", stores(snapshot.Pods, "Pod", 2, ownedBy("ReplicaSet", "web-1"), `"spec":{}`)),
	}
	for _, edit := range []func(*auditv1.Event){sends("delete", "", "", ""), stores(snapshot.Pods, "Pod", 3, "", `"spec":{}`)} {
		change := mustParse(t, []auditv1.Event{request("learner", "own", "web-1-a", onPod("shop"), edit)}, setUp...).Changes[0]
		if want := []string{"ReplicaSet/web-1", "Deployment/web"}; !slices.Equal(change.Owners, want) {
			t.Errorf("%s: got %q", change, change.Owners)
		}
	}
}

func TestTheLogKnowsHowTheLabBegan(t *testing.T) {
	write := func(version int) func(*auditv1.Event) {
		return stores(snapshot.ConfigMaps, "ConfigMap", version, "", `"data":{}`)
	}
	history := mustParse(t, []auditv1.Event{request("learner", "own", "kept", write(4))},
		byController("kept", write(1)), byController("gone", write(2)), byController("gone", write(3), sends("delete", "", "", "")))
	objects, known := history.Initial(snapshot.Listing{Resource: snapshot.ConfigMaps, Namespace: "shop"})
	if !known || len(objects) != 1 || objects[0].GetResourceVersion() != "1" {
		t.Errorf("got %v", objects)
	}
	if _, known := history.Initial(snapshot.Listing{Resource: snapshot.Secrets}); known {
		t.Error("it claims to know Secrets, whose bodies are not logged")
	}
}
