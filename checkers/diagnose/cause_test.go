package diagnose

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func TestFoldingKeepsEachRootOnceWithAllItsEffects(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var causes []Cause
		want := map[string]map[string]bool{}
		for range rapid.IntRange(0, 12).Draw(t, "count") {
			cause := rapid.SampledFrom([]Mechanism{outOfMemory, scaledToZero, dnsDown}).Draw(t, "mechanism").Explain("", "%d", rapid.IntRange(0, 2).Draw(t, "root"))
			cause.Effects = []string{rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "effect")}
			if want[cause.ID+cause.root] == nil {
				want[cause.ID+cause.root] = map[string]bool{}
			}
			causes, want[cause.ID+cause.root][cause.Effects[0]] = append(causes, cause), true
		}
		merged := mergeByRoot(causes)
		for i, cause := range merged {
			if len(cause.Effects) != len(want[cause.ID+cause.root]) || i > 0 && merged[i-1].ID == scaledToZero.ID && cause.ID != scaledToZero.ID {
				t.Fatalf("got %+v", merged)
			}
		}
		if len(merged) != len(want) {
			t.Fatalf("got %+v", merged)
		}
	})
}
