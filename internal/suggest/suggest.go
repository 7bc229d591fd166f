// Package suggest answers a mistyped name with the nearest real one.
package suggest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown returns the error for a name that is not in known, with the nearest known name as a suggestion.
func Unknown(what, name string, known []string) error {
	name = fmt.Sprintf("%.80s", name)
	if len(known) == 0 {
		return fmt.Errorf("there is no %s %q", what, name)
	}
	return fmt.Errorf("there is no %s %q; did you mean %q?", what, name, Nearest(name, known))
}

// Nearest returns the one of the known names that is most like name. There must be at least one.
func Nearest(name string, known []string) string {
	name = fmt.Sprintf("%.80s", name)
	distance := func(candidate string) int {
		if strings.Contains(candidate, strings.ToLower(name)) {
			return 0
		}
		return levenshtein.ComputeDistance(strings.ToLower(name), candidate)
	}
	// Two letters that changed places count as two edits, so of two names that are as near, the one of the same length wins.
	lengthGap := func(candidate string) int { return max(len(candidate)-len(name), len(name)-len(candidate)) }
	return slices.MinFunc(known, func(a, b string) int {
		return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(lengthGap(a), lengthGap(b)))
	})
}
