// Package operators has the manifests of the teaching operators, which labs and chapters ask for by name.
package operators

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/tomlfile"
)

// Namespace is the namespace in which the operators run.
const Namespace = "platform"

//go:embed *.yaml
var manifests embed.FS

// Validate rejects each name that is not a teaching operator, at a path of file.
func Validate(file *tomlfile.File, path string, names []string) {
	for _, name := range names {
		if _, err := manifests.ReadFile(name + ".yaml"); err != nil {
			file.Reject(path, fmt.Sprintf("there is no operator %q, only store and node", name))
		}
	}
}

// CRDs returns the manifests of the named operators' CRDs. The names must be valid.
func CRDs(names []string) []string {
	var crds []string
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		manifest, _ := manifests.ReadFile(name + ".yaml")
		for document := range strings.SplitSeq(string(manifest), "\n---\n") {
			if strings.Contains(document, "\nkind: CustomResourceDefinition\n") {
				crds = append(crds, document)
			}
		}
	}
	return crds
}

// Script returns a shell script that installs the named operators, and waits until their CRDs are established. The
// names must be valid.
func Script(names []string) string {
	var script strings.Builder
	for _, name := range names {
		manifest, _ := manifests.ReadFile(name + ".yaml")
		fmt.Fprintf(&script, "kubectl apply -f - <<'EOF'\n%sEOF\n", manifest)
	}
	if len(names) > 0 {
		script.WriteString("kubectl wait crds --all --for=condition=Established --timeout=2m\n")
	}
	return script.String()
}
