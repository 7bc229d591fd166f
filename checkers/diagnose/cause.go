package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/plain"
)

// OnlyReset ends the explanation of something that cannot be repaired.
const OnlyReset = "This cannot be undone: only `podschool reset` helps."

// A Cause explains a failure, and never gives the fix.
type Cause struct {
	ID       string   `json:"id"`
	Evidence string   `json:"evidence"`
	Why      string   `json:"why"`               // the mechanism
	Next     string   `json:"next"`              // a read-only command that shows the evidence
	Section  string   `json:"section,omitempty"` // where the course teaches it, as chapter/section
	Effects  []string `json:"effects,omitempty"` // what follows from it

	root      string // causes with the same id and root are merged
	transient bool   // the cluster may yet get past it by itself
}

// A Mechanism is one way in which things go wrong. Each is defined beside the code that finds it.
type Mechanism struct {
	ID      string
	Gist    string // follows "3 learners have"
	Section string
	Why     string
	Blocks  bool // no controller gets past it, so waiting is of no use
	Remark  bool // it is often intended, so it is reported only for an object that is graded or asked about
}

var mechanisms = map[string]Mechanism{}

// Define registers a mechanism, so that a lab can name it.
func Define(m Mechanism) Mechanism {
	mechanisms[m.ID] = m
	return m
}

// Mechanisms lists all that are defined, by id.
func Mechanisms() []Mechanism {
	return slices.SortedFunc(maps.Values(mechanisms), func(a, b Mechanism) int { return cmp.Compare(a.ID, b.ID) })
}

// Explain makes a cause from the command that shows its evidence, and that evidence.
func (m Mechanism) Explain(next, format string, args ...any) Cause {
	evidence := plain.Line(fmt.Sprintf(format, args...))
	return Cause{ID: m.ID, Evidence: evidence, Next: plain.Line(next), Why: m.Why, Section: m.Section, root: evidence}
}

// Found is Explain, for a diagnosis that has this one cause.
func (m Mechanism) Found(next, format string, args ...any) []Cause {
	return []Cause{m.Explain(next, format, args...)}
}

// Blocked is true if waiting will not get the cluster past the causes.
func Blocked(causes []Cause) bool {
	return slices.ContainsFunc(causes, func(c Cause) bool { return mechanisms[c.ID].Blocks && !c.transient })
}

// transientIf marks causes whose evidence may be out of date, or may soon be.
func transientIf(condition bool, causes []Cause) []Cause {
	for i := range causes {
		causes[i].transient = causes[i].transient || condition
	}
	return causes
}

// withEffect notes a consequence under each cause that can have one.
func withEffect(causes []Cause, format string, args ...any) []Cause {
	for i, cause := range causes {
		if !mechanisms[cause.ID].Remark {
			causes[i].Effects = append(slices.Clip(cause.Effects), plain.Line(fmt.Sprintf(format, args...)))
		}
	}
	return causes
}

// mergeByRoot returns each root once, with all its effects, and puts the remarks last. It never returns nil.
func mergeByRoot(causes []Cause) []Cause {
	merged := []Cause{}
	indexes := map[[2]string]int{}
	for _, cause := range causes {
		key := [2]string{cause.ID, cause.root}
		index, seen := indexes[key]
		if !seen {
			indexes[key] = len(merged)
			merged = append(merged, cause)
			continue
		}
		first := &merged[index]
		for _, effect := range cause.Effects {
			if !slices.Contains(first.Effects, effect) {
				first.Effects = append(slices.Clip(first.Effects), effect)
			}
		}
	}
	isRemark := func(c Cause) bool { return mechanisms[c.ID].Remark }
	remarks := filter(merged, isRemark)
	return append(slices.DeleteFunc(merged, isRemark), remarks...)
}

// filter returns the items that are wanted, and leaves all as it is.
func filter[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !wanted(item) })
}

// causedBy returns a test for the causes that have one of the given mechanisms.
func causedBy(wanted ...Mechanism) func(Cause) bool {
	return func(c Cause) bool {
		return slices.ContainsFunc(wanted, func(m Mechanism) bool { return m.ID == c.ID })
	}
}

// Summarize merges causes, and keeps the first few of each mechanism, so that a report stays short.
func Summarize(causes []Cause) []Cause {
	const few = 2
	seen := map[string]int{}
	return slices.DeleteFunc(mergeByRoot(causes), func(c Cause) bool {
		seen[c.ID]++
		return seen[c.ID] > few
	})
}

// AboutNextPodOf rewords a cause that was found in a dry run, whose pod the learner cannot look at.
func (c Cause) AboutNextPodOf(workload snapshot.Object) Cause {
	trial := "Pod " + snapshot.Qualified(workload.GetNamespace(), snapshot.TrialPodName)
	if strings.Contains(c.Evidence, trial) {
		c.Evidence = strings.ReplaceAll(c.Evidence, trial, "a new pod of "+workload.String())
		c.Next = Describe(workload)
	}
	return c
}
