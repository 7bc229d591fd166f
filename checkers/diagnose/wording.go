package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podschool/podschool/checkers/snapshot"
)

// Kubectl formats a command that is safe to paste, whatever an object is called.
func Kubectl(namespace string, args ...string) string {
	if namespace != "" {
		args = append([]string{"-n", namespace}, args...)
	}
	return "kubectl " + shellescape.QuoteCommand(args)
}

// Describe is the command that describes an object.
func Describe(o snapshot.Object) string {
	return Kubectl(o.GetNamespace(), "describe", o.Resource, o.GetName())
}

// GetYAML is the command that prints an object.
func GetYAML(o snapshot.Object) string {
	return Kubectl(o.GetNamespace(), "get", o.Resource, o.GetName(), "-o", "yaml")
}

// FirstFew joins the first few items of a list, and counts the rest.
func FirstFew(parts []string) string {
	const few = 3
	if len(parts) > few {
		parts = append(slices.Clone(parts[:few]), fmt.Sprintf("and %d more", len(parts)-few))
	}
	return strings.Join(parts, "; ")
}

// FormatLabels puts labels in braces, so that an empty set can be seen.
func FormatLabels(set labels.Set) string { return "{" + set.String() + "}" }
