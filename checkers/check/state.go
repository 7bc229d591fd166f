package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/expr"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// State picks objects, and tests all of them, any of them, or their number. It is the general case under the other checks.
type State struct {
	Resource  string       `toml:"resource"`
	Namespace string       `toml:"namespace"`
	Name      string       `toml:"name"`
	Object    snapshot.Ref `toml:"object"` // in place of those three

	Where    expr.Expression[bool]   `toml:"where"`
	All      expr.Expression[bool]   `toml:"all"`
	Any      expr.Expression[bool]   `toml:"any"`
	Count    *int                    `toml:"count"`
	Expected string                  `toml:"expected"`
	Observed expr.Expression[string] `toml:"observed"`
}

func (c State) Validate(file *tomlfile.File, path string) {
	if c.Object == "" {
		file.Require(path+".resource", c.Resource)
	} else if c.Resource+c.Namespace+c.Name != "" {
		file.Reject(path+".object", "does not go with resource, namespace or name")
	} else {
		requireObjects(file, path+".object", c.Object)
	}
	file.Require(path+".expected", c.Expected)
	tests := 0
	for _, given := range []bool{c.All != "", c.Any != "", c.Count != nil} {
		if given {
			tests++
		}
	}
	if tests != 1 {
		file.Reject(path, "needs exactly one of all, any and count")
	}
	rejectNegative(file, path+".count", ptr.Deref(c.Count, 0))
	c.Where.Validate(file, path+".where")
	c.All.Validate(file, path+".all")
	c.Any.Validate(file, path+".any")
	c.Observed.Validate(file, path+".observed")
}

func (c State) record(in *Input) {
	in.recordListings(slices.Concat(c.Where.Listings(), c.All.Listings(), c.Any.Listings(), c.Observed.Listings())...)
}

// expanded has Object spelled out in the other three keys.
func (c State) expanded() State {
	if c.Object != "" {
		key := c.Object.Key()
		c.Resource = key.Kind.Resource
		c.Namespace = key.Namespace
		c.Name = strings.TrimPrefix(key.Name, snapshot.AnyName)
	}
	return c
}

func (c State) Judge(in *Input) *Failure {
	c = c.expanded()
	picked := snapshot.Filter(in.List(c.Resource, c.Namespace), func(o snapshot.Object) bool {
		return (c.Name == "" || o.GetName() == c.Name) && (c.Where == "" || c.Where.Eval(in.Snapshot, o.Object))
	})
	offenders, met := c.test(in, picked)
	if met {
		return nil
	}
	failure := &Failure{
		Expected: c.Expected,
		Observed: c.describe(in, offenders),
		Causes:   c.explain(in, offenders),
		Awaiting: cmp.Or(c.Namespace, diagnose.WholeCluster),
	}
	if c.Resource == snapshot.Namespaces {
		failure.Awaiting = c.Name
	}
	return failure
}

// test returns the objects to blame. Only a count can be met by no objects.
func (c State) test(in *Input, picked []snapshot.Object) (offenders []snapshot.Object, met bool) {
	if c.Count != nil {
		return picked, len(picked) == *c.Count
	}
	holds := cmp.Or(c.All, c.Any)
	offenders = snapshot.Filter(picked, func(o snapshot.Object) bool { return !holds.Eval(in.Snapshot, o.Object) })
	if c.Any != "" {
		return offenders, len(offenders) < len(picked)
	}
	return offenders, len(picked) > 0 && len(offenders) == 0
}

func (c State) describe(in *Input, offenders []snapshot.Object) string {
	if len(offenders) == 0 {
		wanted := strings.TrimSpace(c.Resource + " " + c.Name)
		if c.Where != "" {
			wanted = "such " + wanted
		}
		return fmt.Sprintf("found no %s in %s", wanted, cmp.Or(c.Namespace, "the cluster"))
	}
	var parts []string
	for _, o := range offenders {
		parts = append(parts, o.String()+" "+c.observe(in, o))
	}
	return diagnose.FirstFew(parts)
}

func (c State) observe(in *Input, o snapshot.Object) string {
	if c.Observed != "" {
		return c.Observed.Eval(in.Snapshot, o.Object)
	}
	if c.Count != nil && o.Terminating() {
		return "is marked for deletion, and still there"
	}
	if c.Count != nil {
		return "is there"
	}
	// A Secret's values stay out of reports, which a class may see.
	if fields := cmp.Or(c.All, c.Any).DescribeFields(o.Object); len(fields) > 0 && o.Resource != snapshot.Secrets {
		return "has " + strings.Join(fields, ", ")
	}
	return "does not meet that"
}

func (c State) explain(in *Input, offenders []snapshot.Object) []diagnose.Cause {
	d := in.Diagnoser
	named := func(o snapshot.Object) bool { return o.GetName() == c.Name }
	if c.Name != "" && !slices.ContainsFunc(in.List(c.Resource, c.Namespace), named) {
		return d.Missing(c.Resource, c.Namespace, c.Name)
	}
	var causes []diagnose.Cause
	for _, o := range offenders {
		causes = append(causes, d.Diagnose(o)...)
		// None of these is a fault, unless the check is about that.
		if c.mentions("ownerReferences") || c.mentions("owner(") {
			causes = append(causes, diagnose.Ownerless(o)...)
		}
		if c.Count != nil && len(offenders) > *c.Count {
			causes = append(causes, diagnose.StaticPod(o)...)
		}
		if c.mentions("serviceAccountToken") {
			causes = append(causes, d.MountedToken(o)...)
		}
		if c.mentions("selector") {
			causes = append(causes, diagnose.PinnedVersion(o)...)
		}
		if c.mentions("nodeName") || c.mentions("nodeOf(") || c.mentions("topologySpread") || c.mentions("podAntiAffinity") {
			causes = append(causes, d.SharedNode(o)...)
		}
		if c.mentions("qosClass") {
			causes = append(causes, d.QoS(o)...)
		}
		if c.mentions("nodeName") || c.mentions("nodeOf(") || c.mentions("fits(") {
			causes = append(causes, d.Placement(o)...)
		}
	}
	if c.Resource == snapshot.Nodes && len(offenders) == 0 { // The nodes that a group lacks are no objects.
		for _, group := range in.List(snapshot.NodeGroups, "") {
			causes = append(causes, d.Diagnose(group)...)
		}
	}
	return causes
}

func (c State) mentions(text string) bool {
	return strings.Contains(string(c.Where+c.All+c.Any), text)
}
