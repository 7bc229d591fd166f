package checkers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

var someAPIs = map[schema.GroupResource]metav1.APIResource{
	{Resource: pods}:       {Namespaced: true, Verbs: []string{"get", "list"}},
	{Resource: "pods/log"}: {Namespaced: true, Verbs: []string{"get"}},
	{Resource: secrets}:    {Namespaced: true, Verbs: []string{"get", "list"}},
	{Resource: nodes}:      {Verbs: []string{"get", "list"}},
}

func TestARightThatNoRequestCanUseIsNone(t *testing.T) {
	s := &scene{apis: someAPIs}
	for text, want := range map[string]bool{
		"get pods/log shop": true, "list pods/log shop": false, "get pods/logs shop": false, "get pods.apps shop": false, "read pods shop": false,
		"get nodes shop": false, "get nodes ": true, "get nodes/proxy ": true, "impersonate users ": true, "* users ": true, "get * shop": true, "* pods shop": true,
	} {
		words := strings.Split(text, " ")
		if got := s.isReal(rights{Verbs: words[:1], Resources: words[1:2]}.singly()[0], words[2]); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

// A drawn binding is of one rule to one subject.
type drawn struct{ subject, namespace, verb, resource string }

var subjects = map[string]string{
	"reader":   "{kind: ServiceAccount, name: reader, namespace: shop}",
	"other":    "{kind: User, name: 'system:serviceaccount:shop:other'}",
	"shop":     "{kind: Group, name: 'system:serviceaccounts:shop'}",
	"everyone": "{kind: Group, name: 'system:authenticated'}",
}

func (d drawn) allows(who, namespace, verb, resource string) bool {
	reaches := d.subject == who || d.subject == "everyone" || d.subject == "shop" && who != "everyone"
	return reaches && (d.namespace == "" || d.namespace == namespace) && d.verb == verb && d.resource == resource
}

func sceneWith(t *rapid.T, bindings []drawn) *scene {
	var manifests []string
	for i, d := range bindings {
		kind := map[bool]string{true: "ClusterRoleBinding", false: "RoleBinding"}[d.namespace == ""]
		manifests = append(manifests,
			fmt.Sprintf(`{kind: ClusterRole, metadata: {name: r%d}, rules: [{apiGroups: [""], verbs: [%s], resources: [%s]}]}`, i, d.verb, d.resource),
			fmt.Sprintf(`{kind: %s, metadata: {name: b%d, namespace: %q}, roleRef: {kind: ClusterRole, name: r%d}, subjects: [%s]}`, kind, i, d.namespace, i, subjects[d.subject]))
	}
	s := sceneOf(t, manifests...)
	s.apis = someAPIs
	return s
}

// The model asks every question of every subject, before and after.
func TestNoGainFailsExactlyWhenSomebodyGains(t *testing.T) {
	who, verbs, resources := []string{"reader", "other", "shop", "everyone"}, []string{"get", "list"}, []string{pods, secrets}
	bindings := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) drawn {
		return drawn{
			rapid.SampledFrom(who).Draw(t, "subject"), rapid.SampledFrom([]string{"", "shop", "bank"}).Draw(t, "namespace"),
			rapid.SampledFrom(verbs).Draw(t, "verb"), rapid.SampledFrom(resources).Draw(t, "resource"),
		}
	}), 0, 8)
	property.Check(t, func(t *rapid.T) {
		before, after := bindings.Draw(t, "before"), bindings.Draw(t, "after")
		after = append(after[:min(len(after), 2)], before[:len(before)/2]...)
		gained := false
		for _, subject := range who {
			for _, namespace := range []string{"shop", "bank", "any other"} {
				for _, right := range (rights{Verbs: verbs, Resources: resources}).singly() {
					allows := func(d drawn) bool { return d.allows(subject, namespace, right.Verbs[0], right.Resources[0]) }
					gained = gained || slices.ContainsFunc(after, allows) && !slices.ContainsFunc(before, allows)
				}
			}
		}
		s := sceneWith(t, after)
		s.baseline.Grants = sceneWith(t, before).grants()
		if found := (noGainCheck{}).judge(s); s.err != nil || (found != nil) != gained {
			t.Fatalf("gained: %v, and found %+v, %v", gained, found, s.err)
		}
	})
}

func TestARightForOneNameOrByAWildcardIsStillForbidden(t *testing.T) {
	check := accessCheck{MayNot: []rights{{Namespace: "shop", Verbs: []string{"get"}, Resources: []string{secrets}}}}
	for _, test := range []struct {
		namespace, verb string
		names           []string
		want            bool
	}{{"shop", "get", []string{"db"}, true}, {"", "*", nil, true}, {"bank", "get", nil, false}, {"shop", "list", nil, false}} {
		rule := rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{secrets}, Verbs: []string{test.verb}, ResourceNames: test.names}
		if got := check.forbidden(grant{Namespace: test.namespace, Rules: []rbacv1.PolicyRule{rule}}); (got != nil) != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
