package checkers

import (
	"cmp"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/component-helpers/auth/rbac/validation"
)

// A principal is a user's name, or a group's after groupPrefix. A ServiceAccount goes by its user name.
type principal string

const groupPrefix = "group "

func principalOf(subject rbacv1.Subject) principal {
	switch subject.Kind {
	case rbacv1.ServiceAccountKind:
		return principal(serviceaccount.MakeUsername(subject.Namespace, subject.Name))
	case rbacv1.GroupKind:
		return principal(groupPrefix + subject.Name)
	}
	return principal(subject.Name)
}

// groups are those that p, or every member of it, is certain to be in.
func (p principal) groups() []string {
	namespace, _, err := serviceaccount.SplitUsername(string(p))
	switch {
	case err == nil:
		return append(serviceaccount.MakeGroupNames(namespace), user.AllAuthenticated)
	case strings.HasPrefix(string(p), groupPrefix+serviceaccount.ServiceAccountGroupPrefix):
		return []string{serviceaccount.AllServiceAccountsGroup, user.AllAuthenticated}
	case p == user.Anonymous || p == groupPrefix+user.AllUnauthenticated:
		return []string{user.AllUnauthenticated}
	}
	return []string{user.AllAuthenticated}
}

// A grant is what one binding gives one subject.
type grant struct {
	To        principal           `json:"to"`
	Namespace string              `json:"namespace,omitempty"` // empty for all of them, and the cluster
	Rules     []rbacv1.PolicyRule `json:"rules"`
	binding   object
}

type grants []grant

func (s *scene) bindings() []object {
	return slices.Concat(s.list(roleBindings, ""), s.list(clusterRoleBindings, ""))
}

func placeOfRole(binding *rbacv1.RoleBinding) (resource, namespace string) {
	if binding.RoleRef.Kind == "Role" {
		return roles, binding.Namespace
	}
	return clusterRoles, ""
}

// subjectsOf fills in the namespace that a RoleBinding lends to a ServiceAccount.
func subjectsOf(binding *rbacv1.RoleBinding) []rbacv1.Subject {
	for i := range binding.Subjects {
		binding.Subjects[i].Namespace = cmp.Or(binding.Subjects[i].Namespace, binding.Namespace)
	}
	return binding.Subjects
}

// grants lists every right that RBAC gives. The cluster-wide kinds have the same fields as the namespaced ones.
func (s *scene) grants() (all grants) {
	for _, o := range s.bindings() {
		binding := as[rbacv1.RoleBinding](s, o)
		resource, namespace := placeOfRole(binding)
		if role, ok := s.get(resource, namespace, binding.RoleRef.Name); ok {
			rules := as[rbacv1.Role](s, role).Rules
			for _, subject := range subjectsOf(binding) {
				all = append(all, grant{principalOf(subject), binding.Namespace, rules, o})
			}
		}
	}
	return all
}

func (all grants) throughGroupsOf(p principal) grants {
	groups := p.groups()
	return slices.DeleteFunc(slices.Clone(all), func(g grant) bool {
		group, isGroup := strings.CutPrefix(string(g.To), groupPrefix)
		return !isGroup || !slices.Contains(groups, group)
	})
}

func (all grants) heldBy(p principal) grants {
	return append(slices.DeleteFunc(slices.Clone(all), func(g grant) bool { return g.To != p }), all.throughGroupsOf(p)...)
}

// in gathers the rules that apply in a namespace or, for none, everywhere.
func (all grants) in(namespace string) (rules []rbacv1.PolicyRule) {
	for _, g := range all {
		if g.Namespace == "" || g.Namespace == namespace {
			rules = append(rules, g.Rules...)
		}
	}
	return rules
}

// beyond lists the single rights that g gives, and that allowed does not.
func (s *scene) beyond(g grant, allowed grants) []rbacv1.PolicyRule {
	_, extra := validation.Covers(allowed.in(g.Namespace), g.Rules)
	return slices.DeleteFunc(extra, func(right rbacv1.PolicyRule) bool { return !s.isReal(right, g.Namespace) })
}

// Admission and impersonation ask for these, so discovery does not list them. Nor does it list the kubelet's subresources of nodes.
var (
	unlistedVerbs     = strings.Fields("bind escalate approve sign attest use")
	unlistedResources = strings.Fields("users groups userextras uids signers")
)

// isReal is false of a single right that no request can use, such as list on pods/log, when it is granted in a namespace or in none.
func (s *scene) isReal(right rbacv1.PolicyRule, namespace string) bool {
	if len(right.NonResourceURLs) > 0 {
		return namespace == ""
	}
	verb, group, resource := right.Verbs[0], right.APIGroups[0], right.Resources[0]
	base, subresource, _ := strings.Cut(resource, "/")
	if group == rbacv1.APIGroupAll || base == rbacv1.ResourceAll || slices.Contains(unlistedVerbs, verb) || strings.HasPrefix(verb, "impersonate") {
		return true
	}
	whole, served := s.served()[schema.GroupResource{Group: group, Resource: base}]
	switch {
	case !served:
		return verb == rbacv1.VerbAll && slices.Contains(unlistedResources, base)
	case namespace != "" && !whole.Namespaced && base != namespaces:
		return verb == rbacv1.VerbAll && group == rbacv1.GroupName // which includes bind
	case subresource != "" && (base == nodes || subresource == "finalizers"):
		return true
	}
	part, served := s.served()[schema.GroupResource{Group: group, Resource: resource}]
	return served && (verb == rbacv1.VerbAll || slices.Contains(part.Verbs, verb))
}

// spell words a single right, as in "get secrets named db".
func spell(right rbacv1.PolicyRule) string {
	verb := right.Verbs[0]
	if verb == rbacv1.VerbAll {
		verb = "do anything to"
	}
	if len(right.NonResourceURLs) > 0 {
		return verb + " the URL " + right.NonResourceURLs[0]
	}
	base, subresource, _ := strings.Cut(right.Resources[0], "/")
	resource := strings.TrimSuffix(schema.GroupResource{Group: right.APIGroups[0], Resource: base}.String()+"/"+subresource, "/")
	if resource == "*.*" {
		resource = "every resource"
	}
	text := verb + " " + resource
	if len(right.ResourceNames) > 0 {
		text += " named " + right.ResourceNames[0]
	}
	return text
}

func scope(namespace string) string {
	if namespace == "" {
		return "in the whole cluster"
	}
	return "in " + namespace
}
