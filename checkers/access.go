package checkers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/component-helpers/auth/rbac/validation"

	"github.com/podschool/podschool/internal/tomlfile"
)

var (
	rightMissing = define(mechanism{
		id: "right-missing", gist: "a subject that lacks a right", section: "rbac/asking-the-cluster",
		why: "A request is allowed only if a binding gives its user, or one of their groups, a rule that matches it in that namespace.",
	})
	rightElsewhere = define(mechanism{
		id: "right-in-other-namespace", gist: "a right granted in another namespace", section: "rbac/roles-and-bindings",
		why: "A RoleBinding grants in the namespace that it is in. The subject's namespace only says who is meant.",
	})
	rightInExcess = define(mechanism{
		id: "right-in-excess", gist: "a subject with too many rights", section: "rbac/roles-and-bindings",
		why: "Rules only add. A subject has the sum of every binding that names it or one of its groups, and no rule takes a right away.",
	})
)

// What else a subject may hold.
const (
	asBefore    = "as-before"
	nothingElse = "nothing"
)

// An accessCheck judges all the rights that one subject ends up with.
type accessCheck struct {
	Subject   principal `toml:"subject"`
	May       []rights  `toml:"may"`
	MayNot    []rights  `toml:"may_not"`
	Spare     []rights  `toml:"spare"`
	Otherwise string    `toml:"otherwise"`
	Expected  string    `toml:"expected"` // in place of the stock words for may_not
}

// rights are each of the verbs on each of the resources.
type rights struct {
	Namespace string   `toml:"namespace"`
	Verbs     []string `toml:"verbs"`
	Resources []string `toml:"resources"`
	Names     []string `toml:"names"`
}

func (r rights) singly() (all []rbacv1.PolicyRule) {
	for _, text := range r.Resources {
		whole, subresource, _ := strings.Cut(text, "/")
		parsed := schema.ParseGroupResource(whole)
		resource := strings.TrimSuffix(parsed.Resource+"/"+subresource, "/")
		all = append(all, validation.BreakdownRule(rbacv1.PolicyRule{Verbs: r.Verbs, APIGroups: []string{parsed.Group}, Resources: []string{resource}, ResourceNames: r.Names})...)
	}
	return all
}

func (c accessCheck) validate(file *tomlfile.File, path string) {
	file.Require(path+".subject", string(c.Subject))
	if c.Otherwise != asBefore && c.Otherwise != nothingElse {
		file.Reject(path+".otherwise", fmt.Sprintf("must be %q or %q", asBefore, nothingElse))
	}
	if slices.ContainsFunc(slices.Concat(c.May, c.MayNot, c.Spare), func(r rights) bool { return len(r.singly()) == 0 }) {
		file.Reject(path, "each entry of may, may_not and spare needs verbs and resources")
	}
}

func (c accessCheck) judge(s *scene) *finding {
	if namespace, name, err := serviceaccount.SplitUsername(string(c.Subject)); err == nil {
		if _, ok := s.get(serviceAccounts, namespace, name); !ok {
			return &finding{expected: "ServiceAccount " + qualified(namespace, name), observed: "it is not there", causes: s.diagnoseAbsence(serviceAccounts, namespace, name)}
		}
	}
	held := s.grants().heldBy(c.Subject)
	allowed := s.baseline.Grants.throughGroupsOf(c.Subject)
	if c.Otherwise == asBefore {
		allowed = s.baseline.Grants.heldBy(c.Subject)
	}
	for _, r := range slices.Concat(c.May, c.Spare) {
		allowed = append(allowed, grant{Namespace: r.Namespace, Rules: r.singly()})
	}
	return cmp.Or(
		c.lacking(s, held),
		excess(cmp.Or(c.Expected, fmt.Sprintf("%s holds none of the rights that the brief rules out", c.Subject)), held, c.forbidden),
		excess(fmt.Sprintf("%s holds no right beyond those that the brief names", c.Subject), held, func(g grant) []rbacv1.PolicyRule { return s.beyond(g, allowed) }),
	)
}

// lacking asks the API server's own authorizer.
func (c accessCheck) lacking(s *scene, held grants) *finding {
	for _, r := range c.May {
		for _, right := range r.singly() {
			resource, subresource, _ := strings.Cut(right.Resources[0], "/")
			asked := &authorizationv1.ResourceAttributes{
				Namespace: r.Namespace, Verb: right.Verbs[0], Group: right.APIGroups[0], Resource: resource, Subresource: subresource, Name: strings.Join(right.ResourceNames, ""),
			}
			review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{User: string(c.Subject), Groups: c.Subject.groups(), ResourceAttributes: asked}}
			review, err := s.grader.client.AuthorizationV1().SubjectAccessReviews().Create(s.ctx, review, metav1.CreateOptions{})
			s.fail(err)
			if err == nil && !review.Status.Allowed {
				return &finding{
					expected: fmt.Sprintf("%s may %s %s", c.Subject, spell(right), scope(r.Namespace)), observed: "that is Forbidden",
					causes: c.explainLack(s, held, r.Namespace, right),
				}
			}
		}
	}
	return nil
}

func (c accessCheck) explainLack(s *scene, held grants, namespace string, right rbacv1.PolicyRule) (causes []Cause) {
	if home, name, err := serviceaccount.SplitUsername(string(c.Subject)); err == nil {
		causes = s.diagnoseAccount(home, name)
	}
	for _, g := range held {
		if covers(g.Rules, right) && g.Namespace != "" && g.Namespace != namespace {
			causes = append(causes, rightElsewhere.explain(g.binding.describe(), "%s lets %s %s, but only %s", g.binding, c.Subject, spell(right), scope(g.Namespace)))
		}
	}
	if len(causes) > 0 {
		return causes
	}
	return rightMissing.found(kubectl(namespace, "auth", "can-i", "--list", "--as", string(c.Subject)), "no binding lets %s %s %s", c.Subject, spell(right), scope(namespace))
}

// forbidden finds the rights of may_not that a grant gives, also if only for some names or in some namespace.
func (c accessCheck) forbidden(g grant) (found []rbacv1.PolicyRule) {
	for _, r := range c.MayNot {
		rules := slices.Clone(g.Rules)
		if len(r.Names) == 0 {
			for i := range rules {
				rules[i].ResourceNames = nil
			}
		}
		for _, right := range r.singly() {
			if (r.Namespace == "" || g.Namespace == "" || r.Namespace == g.Namespace) && covers(rules, right) {
				found = append(found, right)
			}
		}
	}
	return found
}

func covers(rules []rbacv1.PolicyRule, right rbacv1.PolicyRule) bool {
	covered, _ := validation.Covers(rules, []rbacv1.PolicyRule{right})
	return covered
}

// excess names each grant that has extra rights, with its binding.
func excess(expected string, all grants, extra func(grant) []rbacv1.PolicyRule) (found *finding) {
	for _, g := range all {
		var words []string
		for _, right := range extra(g) {
			words = append(words, spell(right))
		}
		if len(words) == 0 {
			continue
		}
		found = cmp.Or(found, &finding{expected: expected, observed: fmt.Sprintf("%s may %s %s", g.To, words[0], scope(g.Namespace))})
		found.causes = append(found.causes, rightInExcess.explain(g.binding.describe(), "%s lets %s, %s: %s", g.binding, g.To, scope(g.Namespace), firstFew(words)))
	}
	return found
}

// A noGainCheck wants no user, group or account to hold a right that it lacked at the handover.
type noGainCheck struct {
	Except []principal `toml:"except"`
}

func (noGainCheck) validate(*tomlfile.File, string) {}

func (c noGainCheck) judge(s *scene) *finding {
	others := slices.DeleteFunc(s.grants(), func(g grant) bool { return slices.Contains(c.Except, g.To) })
	return excess("nobody else holds a right that they lacked at the start", others, func(g grant) []rbacv1.PolicyRule {
		return s.beyond(g, s.baseline.Grants.heldBy(g.To))
	})
}
