package providers_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/usererr"
)

func TestAFailedPrefetchLeavesTheFolderAsItWas(t *testing.T) {
	s := apptest.Open(t)
	dir := t.TempDir()
	t.Setenv("PATH", t.TempDir())
	file := filepath.Join(dir, "kind.prefetch")
	if err := os.WriteFile(file, []byte("earlier"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		request providers.PrefetchRequest
		want    string
		mistake bool
	}{
		{providers.PrefetchRequest{Save: file, Load: file}, "not both", true},
		{providers.PrefetchRequest{Save: dir}, "not a plain file", true},
		{providers.PrefetchRequest{Save: filepath.Join(dir, "no", "file")}, "a folder that you can write to", true},
		{providers.PrefetchRequest{Save: file}, "was not written: neither docker nor podman", false},
		{providers.PrefetchRequest{Load: dir}, "not a plain file", true},
		{providers.PrefetchRequest{Load: file + "x"}, "no such file", true},
		{providers.PrefetchRequest{Load: file}, "was not loaded: it is not a file that", true},
	} {
		err := s.Providers.Prefetch(t.Context(), test.request, apptest.Quiet)
		if err == nil || !strings.Contains(err.Error(), test.want) || usererr.Is(err) != test.mistake {
			t.Errorf("%+v: got %T %v, want %q", test.request, err, err, test.want)
		}
		left, _ := os.ReadDir(dir)
		if text, _ := os.ReadFile(file); len(left) != 1 || string(text) != "earlier" {
			t.Errorf("%+v: left %v, with %q", test.request, left, text)
		}
	}
}

func TestPrefetchTakesThePacksImages(t *testing.T) {
	s := apptest.OpenWithPack(t, apptest.NewPack(t, "pack.toml", `images = ["redis:7.4", "postgres:17"]`))
	if images, err := s.Packs.Images(); strings.Join(images, " ") != "postgres:17 redis:7.4" {
		t.Errorf("got %v, %v", images, err)
	}
}
