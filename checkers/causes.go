package checkers

import (
	"fmt"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/podschool/podschool/internal/plain"
)

const onlyReset = "This cannot be undone: only `podschool reset` helps."

// A mechanism is one way in which things go wrong. Each is defined beside the code that finds it.
type mechanism struct {
	id, why, section string
	gist             string // follows "3 learners have"
	blocks           bool   // no controller gets past it, so waiting is of no use
	// remark marks what is often meant. It is said of an object that is graded or asked about, and of no other.
	remark bool
}

var mechanisms = map[string]mechanism{}

func define(m mechanism) mechanism {
	mechanisms[m.id] = m
	return m
}

// IsCause reports whether the grader knows a cause by this id.
func IsCause(id string) bool { return mechanisms[id].why != "" }

// Gist names a cause in a few words, as in "a Service that selects nothing". It is empty for an unknown id.
func Gist(id string) string { return mechanisms[id].gist }

func (m mechanism) explain(next, format string, args ...any) Cause {
	evidence := plain.Line(fmt.Sprintf(format, args...))
	return Cause{ID: m.id, Evidence: evidence, Next: plain.Line(next), Why: m.why, Section: m.section, root: evidence}
}

// found is explain, for a diagnosis that has this one cause.
func (m mechanism) found(next, format string, args ...any) []Cause {
	return []Cause{m.explain(next, format, args...)}
}

// kubectl spells a command that is safe to paste, whatever an object is called.
func kubectl(namespace string, args ...string) string {
	if namespace != "" {
		args = append([]string{"-n", namespace}, args...)
	}
	return "kubectl " + shellescape.QuoteCommand(args)
}

func (o object) describe() string {
	return kubectl(o.GetNamespace(), "describe", o.resource, o.GetName())
}

func (o object) asYAML() string {
	return kubectl(o.GetNamespace(), "get", o.resource, o.GetName(), "-o", "yaml")
}

func blocked(causes []Cause) bool {
	return slices.ContainsFunc(causes, func(c Cause) bool { return mechanisms[c.ID].blocks && !c.mayPass })
}

// passingIf marks causes whose evidence may be out of date, or may soon be.
func passingIf(condition bool, causes []Cause) []Cause {
	for i := range causes {
		causes[i].mayPass = causes[i].mayPass || condition
	}
	return causes
}

// leadingTo notes a consequence under each cause that can have one.
func leadingTo(causes []Cause, format string, args ...any) []Cause {
	for i, cause := range causes {
		if !mechanisms[cause.ID].remark {
			causes[i].Effects = append(slices.Clip(cause.Effects), plain.Line(fmt.Sprintf(format, args...)))
		}
	}
	return causes
}

// fold gives each root once, with all its effects, and puts the remarks last.
func fold(causes []Cause) []Cause {
	var faults, remarks []Cause
	places := map[[2]string]int{}
	for _, cause := range causes {
		kept := &faults
		if mechanisms[cause.ID].remark {
			kept = &remarks
		}
		key := [2]string{cause.ID, cause.root}
		place, seen := places[key]
		if !seen {
			places[key], *kept = len(*kept), append(*kept, cause)
			continue
		}
		for _, effect := range cause.Effects {
			if first := &(*kept)[place]; !slices.Contains(first.Effects, effect) {
				first.Effects = append(slices.Clip(first.Effects), effect)
			}
		}
	}
	return append(faults, remarks...)
}

// examples keeps the first few of each cause, so that a report stays short.
func examples(causes []Cause) []Cause {
	const few = 2
	seen := map[string]int{}
	return slices.DeleteFunc(fold(causes), func(c Cause) bool {
		seen[c.ID]++
		return seen[c.ID] > few
	})
}
