package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/checkers/snapshot/snapshottest"
	"github.com/podschool/podschool/internal/property"
)

func TestAPermissionThatNoRequestCanUseIsNone(t *testing.T) {
	s := snapshottest.Of(t)
	for text, want := range map[string]bool{
		"get pods/log shop": true, "list pods/log shop": false, "get pods/logs shop": false, "get pods.apps shop": false, "read pods shop": false,
		"get nodes shop": false, "get nodes ": true, "get nodes/proxy ": true, "impersonate users ": true, "* users ": true, "get * shop": true, "* pods shop": true,
	} {
		words := strings.Split(text, " ")
		if got := s.IsUsable(Permissions{Verbs: words[:1], Resources: words[1:2]}.split()[0], words[2]); got != want {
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

func clusterWith(t *rapid.T, bindings []drawn) *snapshot.Snapshot {
	var manifests []string
	for i, d := range bindings {
		kind := map[bool]string{true: "ClusterRoleBinding", false: "RoleBinding"}[d.namespace == ""]
		manifests = append(manifests,
			fmt.Sprintf(`{kind: ClusterRole, metadata: {name: r%d}, rules: [{apiGroups: [""], verbs: [%s], resources: [%s]}]}`, i, d.verb, d.resource),
			fmt.Sprintf(`{kind: %s, metadata: {name: b%d, namespace: %q}, roleRef: {kind: ClusterRole, name: r%d}, subjects: [%s]}`, kind, i, d.namespace, i, subjects[d.subject]))
	}
	return snapshottest.Of(t, manifests...)
}

// The model asks every question of every subject, before and after.
func TestNoGainFailsExactlyWhenSomebodyGains(t *testing.T) {
	who, verbs, resources := []string{"reader", "other", "shop", "everyone"}, []string{"get", "list"}, []string{snapshot.Pods, snapshot.Secrets}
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
				for _, right := range (Permissions{Verbs: verbs, Resources: resources}).split() {
					allows := func(d drawn) bool { return d.allows(subject, namespace, right.Verbs[0], right.Resources[0]) }
					gained = gained || slices.ContainsFunc(after, allows) && !slices.ContainsFunc(before, allows)
				}
			}
		}
		in := NewInput(clusterWith(t, after), Baseline{Grants: clusterWith(t, before).Grants()}, audit.History{})
		if found := (NoGain{}).Judge(in); in.Err() != nil || (found != nil) != gained {
			t.Fatalf("gained: %v, and found %+v, %v", gained, found, in.Err())
		}
	})
}

func TestAPermissionForOneNameOrByAWildcardIsStillForbidden(t *testing.T) {
	check := Access{MayNot: []Permissions{{Namespace: "shop", Verbs: []string{"get"}, Resources: []string{snapshot.Secrets}}}}
	for _, test := range []struct {
		namespace, verb string
		names           []string
		want            bool
	}{{"shop", "get", []string{"db"}, true}, {"", "*", nil, true}, {"bank", "get", nil, false}, {"shop", "list", nil, false}} {
		rule := rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{snapshot.Secrets}, Verbs: []string{test.verb}, ResourceNames: test.names}
		if got := check.forbidden(snapshot.Grant{Namespace: test.namespace, Rules: []rbacv1.PolicyRule{rule}}); (got != nil) != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
