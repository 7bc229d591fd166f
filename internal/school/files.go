package school

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/podschool/podschool/labs"
)

// handOut puts a lab's files in the work folder, in place of the last lab's, which
// would pass for this one's. What the learner has added there stays.
func (h *Home) handOut(lab *labs.Lab) error {
	list := filepath.Join(h.state, "lab-files.txt")
	earlier, _ := os.ReadFile(list) // There is none before the first lab.
	for name := range strings.SplitSeq(string(earlier), "\n") {
		// The climb ends at a folder that still holds something.
		for filepath.IsLocal(name) && name != "." && os.Remove(filepath.Join(h.WorkDir(), name)) == nil {
			name = filepath.Dir(name)
		}
	}
	if err := lab.CopyFiles(h.WorkDir()); err != nil {
		return err
	}
	return os.WriteFile(list, []byte(strings.Join(lab.Files(), "\n")), 0o600)
}
