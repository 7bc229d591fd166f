package school

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/podschool/podschool/labs"
)

const (
	// workFolders has a folder for each lab that was ever started. Only `clean --all` removes them.
	workFolders = "lab-work"
	// sharedWorkFolder is where the files are of a lab whose record names no folder.
	sharedWorkFolder = "lab-files"
)

// WorkDir is the running lab's work folder, with its files and the learner's own.
func (h *Home) WorkDir() (string, error) {
	r, err := h.readRecord()
	return h.workDirOf(r), err
}

func (h *Home) workDirOf(r record) string {
	return filepath.Join(h.state, cmp.Or(r.Files, sharedWorkFolder))
}

// workFolder is a lab's own, relative to the state folder.
func workFolder(lab *labs.Lab) string {
	name := lab.ID
	switch {
	case !lab.Graded():
		// A chapter's playground has the same files with its objects as without them.
		name += "." + strings.TrimSuffix(lab.Variants()[0], Unbuilt)
	case filepath.IsAbs(lab.Key()):
		// Two folders, or a folder and a lab of the course, may have one name.
		sum := sha256.Sum256([]byte(lab.Key()))
		name += fmt.Sprintf("-%x", sum[:4])
	}
	return filepath.Join(workFolders, name)
}

// handOut puts a lab's files in its work folder, and returns the paths of the edited ones that it moved aside.
func handOut(lab *labs.Lab, dir string) (kept []string, err error) {
	names, err := lab.HandOutFiles(dir)
	for _, name := range names {
		kept = append(kept, filepath.Join(dir, name))
	}
	if err != nil {
		return kept, fmt.Errorf("the lab's files cannot be put in %s: %w; nothing there was deleted. See that you may write there, and that the disk has room", dir, err)
	}
	return kept, nil
}
