// Package task has the small labs that exams and practice are made of. Their names and numbers are drawn from a seed.
package task

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/operators"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/internal/tomlfile"
)

const (
	// Dir is the folder of the course that has a folder for each task.
	Dir          = "tasks"
	manifestName = "task.toml"
	format       = 1
)

// A Kind is what a task has the learner do.
type Kind string

var kinds = []Kind{"build", "change", "look-up", "repair"}

// A Header is the part of task.toml above its objectives. It has no placeholders, so it can be read before a draw.
type Header struct {
	Format  int    `toml:"format"`
	Title   string `toml:"title"`
	Kind    Kind   `toml:"kind"`
	Minutes int    `toml:"minutes"` // also its weight beside the other tasks of its domain
	Section string `toml:"section"` // what to study, as CHAPTER/SECTION
	// Competencies has one for each exam that the task suits, by the exam's id.
	Competencies map[string]string `toml:"competency"`
	// Shares divide the task's weight between its objectives. One that has none is a rule.
	Shares map[string]int `toml:"shares"`
	Draws  Draws          `toml:"draw"`

	Node      bool     `toml:"node"` // it gets a worker of its own
	RealNodes bool     `toml:"real_nodes"`
	Metrics   bool     `toml:"metrics"`
	Ingress   bool     `toml:"ingress"`
	Operators []string `toml:"operators"`
}

type manifest struct {
	Header
	Objectives []checkers.Objective `toml:"objective"`
}

// A Task is a folder whose files have placeholders.
type Task struct {
	ID string
	Header
	files map[string]string
}

// Load reads every task of a course. It validates only their headers, since the rest needs a draw.
func Load(fsys fs.FS) ([]*Task, error) {
	entries, err := fs.ReadDir(fsys, Dir)
	if err != nil {
		return nil, err
	}
	var all []*Task
	for _, entry := range entries {
		t, err := LoadOne(fsys, entry.Name())
		if err != nil {
			return nil, err
		}
		all = append(all, t)
	}
	return all, nil
}

// LoadOne reads one task of a course.
func LoadOne(fsys fs.FS, id string) (*Task, error) {
	t := &Task{ID: id, files: map[string]string{}}
	dir := path.Join(Dir, id)
	err := fs.WalkDir(fsys, dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		t.files[strings.TrimPrefix(name, dir+"/")], err = textfile.Read(fsys, name)
		return err
	})
	if err != nil {
		return nil, err
	}
	header, _, _ := strings.Cut(t.files[manifestName], "\n[[objective]]")
	file, err := tomlfile.Decode(t.path(manifestName), header, &t.Header)
	if err != nil {
		return nil, err
	}
	t.validate(file)
	return t, errors.Join(file.Err(), t.checkAnswers())
}

// Save writes the task below dir, from where LoadOne can read it.
func (t *Task) Save(dir string) error {
	for name, text := range t.files {
		file := filepath.Join(dir, t.path(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// Chapter is the one that teaches the task.
func (t *Task) Chapter() string {
	chapter, _, _ := strings.Cut(t.Section, "/")
	return chapter
}

func (t *Task) path(name string) string { return path.Join(Dir, t.ID, name) }

func (h Header) validate(file *tomlfile.File) {
	if h.Format != format {
		file.Reject("format", fmt.Sprintf("must be %d; a higher one needs a newer podschool", format))
	}
	file.Require("title", h.Title)
	file.Require("section", h.Section)
	if !slices.Contains(kinds, h.Kind) {
		file.Reject("kind", fmt.Sprintf("must be one of %q", kinds))
	}
	if h.Minutes < 1 {
		file.Reject("minutes", "must be 1 or more")
	}
	if len(h.Competencies) == 0 {
		file.Reject("competency", "must name one for an exam at least")
	}
	if len(h.Shares) < 2 || slices.Min(slices.Collect(maps.Values(h.Shares))) < 1 {
		file.Reject("shares", "must give two objectives or more a share of 1 or more")
	}
	operators.Validate(file, "operators", h.Operators)
	h.Draws.validate(file)
}
