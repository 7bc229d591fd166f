package checkers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/tomlfile"
)

// A stateCheck picks objects, and tests all of them, any of them, or their number.
type stateCheck struct {
	Resource  string             `toml:"resource"`
	Namespace string             `toml:"namespace"`
	Name      string             `toml:"name"`
	Where     expression[bool]   `toml:"where"`
	All       expression[bool]   `toml:"all"`
	Any       expression[bool]   `toml:"any"`
	Count     *int               `toml:"count"`
	Expected  string             `toml:"expected"`
	Observed  expression[string] `toml:"observed"`
}

func (c stateCheck) validate(file *tomlfile.File, path string) {
	file.Require(path+".resource", c.Resource)
	file.Require(path+".expected", c.Expected)
	if given := slices.DeleteFunc([]bool{c.All != "", c.Any != "", c.Count != nil}, func(set bool) bool { return !set }); len(given) != 1 {
		file.Reject(path, "needs exactly one of all, any and count")
	}
	if c.Count != nil && *c.Count < 0 {
		file.Reject(path+".count", "cannot be negative")
	}
	c.Where.validate(file, path+".where")
	c.All.validate(file, path+".all")
	c.Any.validate(file, path+".any")
	c.Observed.validate(file, path+".observed")
}

func (c stateCheck) judge(s *scene) *finding {
	picked := slices.DeleteFunc(s.list(c.Resource, c.Namespace), func(o object) bool { return c.Name != "" && o.GetName() != c.Name })
	if c.Where != "" {
		where := c.Where.in(s)
		picked = slices.DeleteFunc(picked, func(o object) bool { return !where(o.Object) })
	}
	offenders, met := c.test(s, picked)
	if met {
		return nil
	}
	found := &finding{expected: c.Expected, observed: c.describe(s, offenders), awaiting: cmp.Or(c.Namespace, wholeCluster)}
	if c.Resource == namespaces {
		found.awaiting = c.Name
	}
	for _, o := range offenders {
		found.causes = append(found.causes, s.diagnose(o)...)
		// None of these is a fault, unless the check is about that.
		if c.mentions("ownerReferences") {
			found.causes = append(found.causes, ownerless(o)...)
		}
		if c.mentions("serviceAccountToken") {
			found.causes = append(found.causes, s.mountedToken(o)...)
		}
		if c.mentions("qosClass") {
			found.causes = append(found.causes, s.explainQoS(o)...)
		}
		if c.mentions("nodeName") {
			found.causes = append(found.causes, s.explainPlacement(o)...)
		}
	}
	if _, there := s.get(c.Resource, c.Namespace, c.Name); c.Name != "" && !there {
		found.causes = s.diagnoseAbsence(c.Resource, c.Namespace, c.Name)
	}
	if c.Resource == nodes && len(offenders) == 0 { // The nodes that a group lacks are no objects.
		for _, group := range s.list(nodeGroups, "") {
			found.causes = append(found.causes, s.diagnose(group)...)
		}
	}
	return found
}

func (c stateCheck) mentions(field string) bool {
	return strings.Contains(string(c.Where+c.All+c.Any), field)
}

// test returns the objects to blame. Only a count can be met by no objects.
func (c stateCheck) test(s *scene, picked []object) (offenders []object, met bool) {
	if c.Count != nil {
		return picked, len(picked) == *c.Count
	}
	holds := cmp.Or(c.All, c.Any).in(s)
	offenders = slices.DeleteFunc(slices.Clone(picked), func(o object) bool { return holds(o.Object) })
	if c.Any != "" {
		return offenders, len(offenders) < len(picked)
	}
	return offenders, len(picked) > 0 && len(offenders) == 0
}

func (c stateCheck) describe(s *scene, offenders []object) string {
	if len(offenders) == 0 {
		wanted := strings.TrimSpace(c.Resource + " " + c.Name)
		if c.Where != "" {
			wanted = "such " + wanted
		}
		return fmt.Sprintf("found no %s in %s", wanted, cmp.Or(c.Namespace, "the cluster"))
	}
	observe := cmp.Or(c.Observed, `"is there"`).in(s)
	var parts []string
	for _, o := range offenders {
		parts = append(parts, o.String()+" "+observe(o.Object))
	}
	return firstFew(parts)
}

// firstFew joins a list that may be of any length into a line that is not.
func firstFew(parts []string) string {
	const few = 3
	if len(parts) > few {
		parts = append(parts[:few:few], fmt.Sprintf("and %d more", len(parts)-few))
	}
	return strings.Join(parts, "; ")
}
