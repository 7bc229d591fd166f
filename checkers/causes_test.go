package checkers

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/property"
	"github.com/podschool/podschool/lessons"
)

func TestEveryCitedSectionExists(t *testing.T) {
	chapters, err := lessons.Load(content.Course)
	if err != nil {
		t.Fatal(err)
	}
	exists := map[string]bool{}
	for _, chapter := range chapters {
		for _, section := range chapter.Sections() {
			exists[chapter.ID+"/"+section.ID] = true
		}
	}
	for id, mechanism := range mechanisms {
		if mechanism.section != "" && !exists[mechanism.section] {
			t.Errorf("%s cites %s, which is not there", id, mechanism.section)
		}
	}
}

// The tests in e2e plant each cause of testdata/causes, and the proof of a lab each cause that it names.
func TestEveryCauseHasItsOwnGist(t *testing.T) {
	taken := map[string]bool{"": true}
	for id := range mechanisms {
		if taken[Gist(id)] {
			t.Errorf("%s has the gist %q", id, Gist(id))
		}
		taken[Gist(id)] = true
	}
}

func TestEveryCauseIsPlantedOnARealCluster(t *testing.T) {
	var texts []byte
	for _, pattern := range []string{"../e2e/causes_test.go", "../e2e/grading_test.go", "../e2e/testdata/causes/*", "../content/*/labs/*/lab.toml", "../content/*/labs/*/answers/*"} {
		files, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			texts = append(texts, text...)
		}
	}
	for id := range mechanisms {
		if !regexp.MustCompile(`(# cause: |cause = "|planting\{id: "|expectCause\(")` + id + `["\n]`).Match(texts) {
			t.Errorf("nothing plants %s", id)
		}
	}
}

func TestFoldingKeepsEachRootOnceWithAllItsEffects(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var causes []Cause
		want := map[string]map[string]bool{}
		for range rapid.IntRange(0, 12).Draw(t, "count") {
			cause := rapid.SampledFrom([]mechanism{outOfMemory, scaledToZero, dnsDown}).Draw(t, "mechanism").explain("", "%d", rapid.IntRange(0, 2).Draw(t, "root"))
			cause.Effects = []string{rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "effect")}
			if want[cause.ID+cause.root] == nil {
				want[cause.ID+cause.root] = map[string]bool{}
			}
			causes, want[cause.ID+cause.root][cause.Effects[0]] = append(causes, cause), true
		}
		folded := fold(causes)
		for i, cause := range folded {
			if len(cause.Effects) != len(want[cause.ID+cause.root]) || i > 0 && folded[i-1].ID == scaledToZero.id && cause.ID != scaledToZero.id {
				t.Fatalf("got %+v", folded)
			}
		}
		if len(folded) != len(want) {
			t.Fatalf("got %+v", folded)
		}
	})
}
