package kind

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
)

// archiveOf makes a tar of files. One whose content begins with "->" is a symbolic link.
func archiveOf(t *testing.T, files map[string]string) []byte {
	t.Helper()
	var archive bytes.Buffer
	out := tar.NewWriter(&archive)
	// A tar.Writer's first error sticks, and Close reports it.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if target, isLink := strings.CutPrefix(files[name], "->"); isLink {
			_ = out.WriteHeader(&tar.Header{Name: name, Typeflag: tar.TypeSymlink, Linkname: target})
			continue
		}
		_ = out.WriteHeader(&tar.Header{Name: name, Size: int64(len(files[name]))})
		_, _ = io.WriteString(out, files[name])
	}
	if err := out.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

// compressedLayer is named by its own digest, as in Docker's containerd store.
var compressedLayer = fmt.Sprintf("blobs/sha256/%x", sha256.Sum256([]byte("second, compressed")))

// wholeImage has three layers, of which the last repeats the first.
func wholeImage() map[string]string {
	return map[string]string{
		"manifest.json": `[{"Config": "config.json", "Layers": ["a/layer.tar", "` + compressedLayer + `", "c/layer.tar"]}]`,
		"config.json": fmt.Sprintf(`{"rootfs": {"diff_ids": ["sha256:%x", "sha256:%x", "sha256:%[1]x"]}}`,
			sha256.Sum256([]byte("first")), sha256.Sum256([]byte("second"))),
		"a/layer.tar":   "first",
		compressedLayer: "second, compressed",
		"c/layer.tar":   "->../a/layer.tar",
	}
}

func TestAnImageIsSavedOnlyWithEveryLayer(t *testing.T) {
	for name, test := range map[string]struct {
		file, content string // an empty content removes the file
		want          string
	}{
		"whole":           {},
		"no layer":        {compressedLayer, "", "layer 2 of 3 is missing"},
		"a dangling link": {"c/layer.tar", "->../b/layer.tar", "layer 3 of 3 is missing"},
		"a cut layer":     {"a/layer.tar", "fir", "layer 1 of 3 does not match"},
		"a cut blob":      {compressedLayer, "sec", "layer 2 of 3 does not match"},
		"no config":       {"config.json", "", "config is missing"},
		"none listed":     {"manifest.json", `[{"Config": "config.json"}]`, "only 0 of the image's 3 layers"},
	} {
		t.Run(name, func(t *testing.T) {
			files := wholeImage()
			files[test.file] = test.content
			maps.DeleteFunc(files, func(_, content string) bool { return content == "" })
			s := newStore(t, "")
			s.holds(t, archiveOf(t, files))
			s.CacheDir = cacheWithApp(t)
			err := Prefetch(t.Context(), s.Options, nil, io.Discard, quiet)
			if test.want != "" {
				expectOneLine(t, err, test.want)
				expectOneLine(t, err, "docker rmi "+metricsImage)
			} else if err != nil {
				t.Error(err)
			}
		})
	}
}
