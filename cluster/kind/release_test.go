package kind

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// The code of 1295de6 wrote the file. Its three images are a few random bytes each, and a line of text stands for the course app.
func TestAReleasedPrefetchFileLoadsWhole(t *testing.T) {
	file, err := os.ReadFile("testdata/1295de6.prefetch")
	if err != nil {
		t.Fatal(err)
	}
	cache := cacheWithApp(t)
	s := newStore(t, "")
	s.CacheDir = cache
	var steps []string
	if err := s.load(t.Context(), file, func(step string) { steps = append(steps, step) }, "redis:8"); err != nil {
		t.Fatal(err)
	}
	loaded := strings.Fields(s.record("images"))
	if len(loaded) != 3 || !slices.Contains(loaded, loadedNode) || !slices.Contains(loaded, "docker.io/library/redis:8") || s.record("pulled") != "" {
		t.Errorf("it loaded %q and pulled %q, in the steps %q", loaded, s.record("pulled"), steps)
	}
}
