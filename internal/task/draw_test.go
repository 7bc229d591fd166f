package task

import (
	"slices"
	"strings"
	"testing"
)

func TestNoWordIsAPartOfAnotherAndThereAreEnough(t *testing.T) {
	all := slices.Concat(namespaces, names)
	for i, word := range all {
		for j, other := range all {
			if i != j && strings.Contains(other, word) {
				t.Errorf("%s is in %s", word, other)
			}
		}
	}
	if len(namespaces) < MaxTasks || len(names) < MaxTasks*maxNames {
		t.Errorf("there are %d namespaces and %d names", len(namespaces), len(names))
	}
}
