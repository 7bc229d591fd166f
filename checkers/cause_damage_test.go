package checkers

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/client-go/dynamic/fake"
	"sigs.k8s.io/yaml"
)

func TestAFailureIsTheLearnersOnlyIfTheyCausedIt(t *testing.T) {
	const (
		readyNode = `{apiVersion: v1, kind: Node, metadata: {name: worker-1}, status: {conditions: [{type: Ready, status: "True"}]}}`
		deadNode  = `{apiVersion: v1, kind: Node, metadata: {name: worker-1}, status: {conditions: [{type: Ready, status: Unknown}]}}`
		webhook   = `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: mine},
			webhooks: [{name: a.example.com, timeoutSeconds: 30}]}`
	)
	did := func(verb, resource, name string) []auditv1.Event {
		return []auditv1.Event{request("learner", "own", name, func(e *auditv1.Event) {
			parsed := schema.ParseGroupResource(resource)
			e.Verb, e.ObjectRef.Resource, e.ObjectRef.APIGroup = verb, parsed.Resource, parsed.Group
		})}
	}
	deletedNode, madeWebhook := did("delete", nodes, "worker-2"), did("create", validatingWebhooks, "mine")
	noExec := errors.New("sh did not run")
	refused := errors.New(`failed calling webhook "a.example.com"`)
	timedOut := &url.Error{Op: "Post", Err: context.DeadlineExceeded}
	for _, c := range []struct {
		name, node string
		changes    []auditv1.Event
		failure    error
		want       string
	}{
		{"a node that they deleted", readyNode, deletedNode, noExec, nodeDeleted.id},
		{"a node that went by itself", readyNode, nil, noExec, ""},
		{"a node that died beside one that they deleted", deadNode, deletedNode, noExec, ""},
		{"a machine that froze", readyNode, deletedNode, inconclusive{noExec}, ""},
		{"an API server that is down", readyNode, deletedNode, &url.Error{Op: "Get", Err: errors.New("connection refused")}, ""},
		{"their webhook", readyNode, madeWebhook, refused, requestsIntercepted.id},
		{"their webhook, which hangs", readyNode, madeWebhook, timedOut, requestsIntercepted.id},
		{"the lab's webhook", readyNode, nil, refused, ""},
	} {
		s := &scene{ctx: t.Context(), trail: mustParse(t, c.changes), kinds: map[string]kind{}, err: fmt.Errorf("checking: %w", c.failure)}
		s.baseline.System = []fingerprint{{Resource: nodes, Kind: "Node", Name: "worker-2"}}
		listKinds := map[schema.GroupVersionResource]string{}
		for resource, name := range map[string]string{nodes: "Node", pods: "Pod", validatingWebhooks: "ValidatingWebhookConfiguration"} {
			version := schema.ParseGroupResource(resource).WithVersion("v1")
			s.kinds[resource], listKinds[version] = kind{GroupVersionResource: version, name: name}, name+"List"
		}
		var objects []runtime.Object
		for _, manifest := range []string{c.node, webhook} {
			var o unstructured.Unstructured
			if err := yaml.Unmarshal([]byte(manifest), &o); err != nil {
				t.Fatal(err)
			}
			objects = append(objects, &o)
		}
		s.grader = &Grader{dir: t.TempDir(), dynamic: fake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), listKinds, objects...)}
		s.forget()

		got := Objective{}.unexamined(s)
		if c.want == "" && got.Verdict != Broken || c.want != "" && (got.Verdict != Failed || got.Causes[0].ID != c.want) {
			t.Errorf("%s: got %+v", c.name, got)
		}
	}
}
