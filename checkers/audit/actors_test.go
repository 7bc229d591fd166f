package audit

import (
	"fmt"
	"slices"
	"testing"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	"k8s.io/apimachinery/pkg/runtime"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"

	"github.com/podschool/podschool/checkers/snapshot"
)

func TestAPodsTokenIsAControllersOnlyForAProgramThatWasInstalled(t *testing.T) {
	const (
		storage     = "local-path-storage"
		provisioner = `{"image": "docker.io/kindest/local-path-provisioner:v1", "command": ["local-path-provisioner"]}`
		operator    = `{"image": "podschool.test/store-operator:1.0"}`
		tools       = `{"image": "podschool.test/tools:1.0"}`
		curl        = `{"image": "curlimages/curl:8"}`
	)
	stores := func(resource, namespace, spec string) auditv1.Event {
		return request(user.KubeControllerManager, "manager", "pod", func(e *auditv1.Event) {
			e.Verb, e.ObjectRef.Resource = "create", resource
			if resource != snapshot.Pods {
				e.ObjectRef.APIGroup = "apps"
			}
			e.ResponseObject = &runtime.Unknown{Raw: fmt.Appendf(nil, `{"metadata": {"namespace": %q, "uid": "uid"}, "spec": %s}`, namespace, spec)}
		})
	}
	// No pod of these has run, let alone written, before the handover.
	setUp := []auditv1.Event{
		stores("deployments", storage, `{"template": {"spec": {"containers": [`+provisioner+`]}}}`),
		stores("deployments", "shop", `{"template": {"spec": {"containers": [`+curl+`]}}}`),
	}
	for _, c := range []struct {
		name, namespace, container, issuer string
		enteredWith                        string // the user agent that writes after the learner's exec
		learner                            bool
	}{
		{name: "an add-on's renewed token", namespace: storage, container: provisioner},
		{name: "an add-on that the learner looked into", namespace: storage, container: provisioner, enteredWith: "local-path-provisioner/v0.0.0"},
		{name: "an operator that the learner installed", namespace: "elsewhere", container: operator},
		{name: "an operator that the learner looked into", namespace: "platform", container: operator, enteredWith: "store-operator"},
		{name: "a lab's own program", namespace: "shop", container: curl},
		{name: "an operator's stolen token", namespace: "platform", container: operator, enteredWith: "curl/8.0", learner: true},
		{name: "the learner in a lab's pod", namespace: "shop", container: curl, enteredWith: "curl/8.0", learner: true},
		{name: "the learner's pod beside an add-on", namespace: storage, container: tools, learner: true},
		{name: "the learner's command in an operator's image", namespace: "platform", container: `{"image": "podschool.test/store-operator:1.0", "command": ["sh"]}`, learner: true},
		{name: "a token that the learner bound to an add-on", namespace: storage, container: provisioner, issuer: "signed", learner: true},
	} {
		issuer := "kubelet"
		if c.issuer != "" {
			issuer = c.issuer
		}
		events := []auditv1.Event{
			stores(snapshot.Pods, c.namespace, `{"serviceAccountName": "default", "containers": [`+c.container+`]}`),
			request("system:node:worker-1", issuer, "default", asKubelet, issues("token")),
		}
		if c.enteredWith != "" {
			events = append(events, request("learner", "own", "pod", sends("get", "exec", "", ""), onPod(c.namespace)))
		}
		events = append(events, request(serviceaccount.MakeUsername(c.namespace, "default"), "token", "write", func(e *auditv1.Event) {
			e.UserAgent = c.enteredWith
			e.RequestReceivedTimestamp.Time = e.RequestReceivedTimestamp.Add(time.Second)
			e.User.Extra[serviceaccount.PodNameKey] = authenticationv1.ExtraValue{"pod"}
			e.User.Extra[serviceaccount.PodUIDKey] = authenticationv1.ExtraValue{"uid"}
		}))
		changes := mustParse(t, events, setUp...).Changes
		if got := slices.ContainsFunc(changes, func(c *Request) bool { return c.Name == "write" }); got != c.learner {
			t.Errorf("%s: counted as the learner's: %t", c.name, got)
		}
	}
}
