package session

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/labs"
)

func (w *Workspace) workDir(r record) string {
	if w.sandbox != "" {
		return filepath.Join(w.sandbox.Home(), r.workDir())
	}
	return filepath.Join(w.home.StateDir, r.workDir())
}

func (r record) workDir() string { return cmp.Or(r.Files, home.SharedWorkDir) }

// openWorkDir makes the folder if it is not there. In a hosted seat, no link leads it out of the learner's own home.
func (w *Workspace) openWorkDir(r record) (*os.Root, error) {
	if w.sandbox == "" {
		if err := os.MkdirAll(w.workDir(r), 0o700); err != nil {
			return nil, err
		}
		return os.OpenRoot(w.workDir(r))
	}
	own, err := os.OpenRoot(w.sandbox.Home())
	if err != nil {
		return nil, err
	}
	defer own.Close()
	if err := own.MkdirAll(r.workDir(), 0o700); err != nil {
		return nil, err
	}
	return own.OpenRoot(r.workDir())
}

// AddFile writes a file into the running lab's work folder, unless that has one of the name, which may have the learner's edits.
func (w *Workspace) AddFile(name, content string) error {
	r, err := w.readRecord()
	if err != nil {
		return err
	}
	dir, err := w.openWorkDir(r)
	if err != nil {
		return err
	}
	defer dir.Close()
	return labs.CreateFile(dir, name, content)
}

// workDirName is a lab's own work folder, relative to the state folder.
func workDirName(lab *labs.Lab) string {
	name := lab.ID
	switch {
	case !lab.Graded():
		// A chapter's playground has the same files with its objects as without them.
		name += "." + strings.TrimSuffix(lab.Variants()[0], course.EmptySuffix)
	case lab.IsSheet():
		// The files of an earlier sitting could be this one's answers.
		name = filepath.Join(name, time.Now().Format("2006-01-02-150405"))
	case incident.IsID(lab.Key()):
		name = incident.Name // There is no end to them, and none brings files.
	case filepath.IsAbs(lab.Key()):
		// Two folders, or a folder and a lab of the course, may have one name.
		sum := sha256.Sum256([]byte(lab.Key()))
		name += fmt.Sprintf("-%x", sum[:4])
	}
	return filepath.Join(home.WorkDirs, name)
}

// copyFiles puts a lab's files in its work folder, and returns the paths of the edited ones that it moved aside.
func (w *Workspace) copyFiles(active activeLab) ([]string, error) {
	dir := w.workDir(active.record)
	var names []string
	root, err := w.openWorkDir(active.record)
	if err == nil {
		defer root.Close()
		names, err = active.lab.HandOutFiles(root)
	}
	if err != nil {
		return nil, fmt.Errorf("the lab's files cannot be put in %s: %w; nothing there was deleted. See that you may write there, and that the disk has room", dir, err)
	}
	var kept []string
	for _, name := range names {
		kept = append(kept, filepath.Join(dir, name))
	}
	return kept, nil
}
