package check

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// NoGain wants no user, group or ServiceAccount to hold a permission that it lacked at the handover.
type NoGain struct {
	Except []snapshot.Principal `toml:"except"`
}

func (NoGain) Validate(*tomlfile.File, string) {}

func (NoGain) record(in *Input) { in.Baseline.Grants = in.Grants() }

func (c NoGain) Judge(in *Input) *Failure {
	others := slices.DeleteFunc(in.Grants(), func(g snapshot.Grant) bool { return slices.Contains(c.Except, g.To) })
	return excess("nobody else holds a right that they lacked at the start", others, func(g snapshot.Grant) []rbacv1.PolicyRule {
		return in.Beyond(g, in.Baseline.Grants.HeldBy(g.To))
	})
}
