package content_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/tomlfile"
)

// An idea that needs a long expression, or the same one in many labs, belongs in a check or a function.
func TestLabsHoldLittleCEL(t *testing.T) {
	const (
		longest       = 250
		averageForLab = 500
	)
	keys := []string{"where", "all", "any", "that", "when", "never", "picks", "observed"}
	manifests, err := fs.Glob(content.Course, "*/labs/*/lab.toml")
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, name := range manifests {
		text, err := fs.ReadFile(content.Course, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range tomlfile.Strings(string(text)) {
			if !slices.Contains(keys, s.Key) {
				continue
			}
			length := len(strings.TrimSpace(s.Value))
			total += length
			if length > longest {
				t.Errorf("%s:%d: the expression has %d characters", name, s.Line, length)
			}
		}
	}
	if total == 0 || total > averageForLab*len(manifests) {
		t.Errorf("%d labs have %d characters of CEL", len(manifests), total)
	}
}
