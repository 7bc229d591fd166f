package e2e

import (
	"io/fs"
	"os"
	"testing"
)

func TestCleanSparesProgressUnlessAskedAndAlwaysWhatIsNotItsOwn(t *testing.T) {
	t.Parallel()
	needsProc(t)
	l := newLearner(t, "embedded")
	l.expect(l.run(0, "version"), "podschool ", "Kubernetes v1.")
	l.expect(l.run(0, "--version"), "podschool ", "Kubernetes v1.")
	l.write("podschool/thesis.txt", "")
	l.run(0, "read", "basics")
	l.write("podschool/lab-files/mine.yaml", "")
	l.run(0, "start", "selector-immutable")
	left := func() string {
		var files string
		l.must(fs.WalkDir(os.DirFS(l.dir+"/podschool"), ".", func(name string, _ fs.DirEntry, err error) error {
			files += " " + name
			return err
		}))
		return files
	}
	l.run(0, "clean")
	const kept = " . lab-files lab-files/mine.yaml lab-work lab-work/selector-immutable lab-work/selector-immutable/release-1.1.yaml lab.lock prepared.lock progress.db thesis.txt"
	if got := left(); got != kept || len(l.processes()) > 0 {
		t.Errorf("clean left%s, and the processes %v", got, l.processes())
	}
	l.run(2, "clean", "--all")
	l.expect(l.run(0, "progress", "export"), "basics")
	l.run(0, "clean", "--all", "--yes")
	if left() != " . thesis.txt" {
		t.Errorf("clean --all left%s", left())
	}
}
