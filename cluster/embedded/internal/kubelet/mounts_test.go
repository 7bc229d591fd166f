package kubelet

import (
	"os"
	"path/filepath"
	"testing"

	"k8s.io/kubernetes/pkg/volume/util/hostutil"
)

func TestHostUtilSeesFiles(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	files := &hostUtil{}
	for path, want := range map[string]hostutil.FileType{
		dir: hostutil.FileTypeDirectory, file: hostutil.FileTypeFile, filepath.Join(dir, "missing"): hostutil.FileTypeUnknown,
	} {
		exists := must(files.PathExists(path))
		got, err := files.GetFileType(path)
		if got != want || exists != (want != hostutil.FileTypeUnknown) || exists != (err == nil) {
			t.Errorf("%s: exists is %t, and the type %q (%v)", path, exists, got, err)
		}
	}
	if mode := must(files.GetMode(file)); mode != 0o600 {
		t.Errorf("got the mode %s", mode)
	}
}
