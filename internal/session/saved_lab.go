package session

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/labs"
)

const savedLabPrefix = "pack-lab-"

// A savedLab is a copy of a pack's lab or a generated one, which is graded and reset as it was started, however the pack or podschool changes.
type savedLab struct {
	Folder string   `json:"folder"` // beside the record
	Pack   string   `json:"pack"`
	Images []string `json:"images,omitempty"`
	Exam   bool     `json:"exam,omitempty"` // the folder has an exam's tasks
}

// saveLab returns nil for a lab of the course, and for one in a folder, whose author wants each edit to count.
func (w *Workspace) saveLab(request Request) (*savedLab, error) {
	if request.Exam != nil {
		return w.saveExam(request.Exam)
	}
	lab := request.Lab
	fromPack := lab.Pack.Name != "" && lab.Graded() && !filepath.IsAbs(lab.Key())
	if !fromPack && !incident.IsID(lab.Key()) {
		return nil, nil
	}
	dir, err := w.newSavedFolder()
	if err != nil {
		return nil, err
	}
	if err := lab.Save(dir); err != nil {
		return nil, err
	}
	return &savedLab{Folder: filepath.Base(dir), Pack: lab.Pack.Name, Images: lab.Pack.Images}, nil
}

// newSavedFolder has a new name each time, since another command may still be reading the last lab's copy.
func (w *Workspace) newSavedFolder() (string, error) {
	if err := os.MkdirAll(w.home.LabDir(), 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(w.home.LabDir(), savedLabPrefix)
}

func (w *Workspace) loadSavedLab(r record) (*labs.Lab, error) {
	if r.isExam() {
		e, err := w.loadExam(r)
		return e.Sheet.Lab, err
	}
	pack := labs.Pack{Name: r.Saved.Pack, Images: r.Saved.Images}
	load := pack.Load
	if pack.Name == "" || incident.IsID(r.Lab) {
		load = labs.Load
	}
	lab, err := load(os.DirFS(w.path(r.Saved.Folder)), strings.TrimPrefix(r.Lab, pack.ID("")))
	if err != nil {
		return nil, fmt.Errorf("the running lab's copy no longer loads: %w; `podschool stop` clears the lab away", err)
	}
	lab.Pack = pack
	return lab, nil
}

// removeOtherSavedLabs removes the copies of labs that a start has replaced.
func (w *Workspace) removeOtherSavedLabs(r record) {
	entries, _ := os.ReadDir(w.home.LabDir()) // Whatever stays here goes when the lab is stopped.
	for _, entry := range entries {
		inUse := r.Saved != nil && r.Saved.Folder == entry.Name()
		if strings.HasPrefix(entry.Name(), savedLabPrefix) && !inUse {
			_ = os.RemoveAll(w.path(entry.Name()))
		}
	}
}
