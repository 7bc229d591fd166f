// Package course is the catalogue: the built-in chapters and labs, and those of the packs that were added.
package course

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

// A Course is every chapter and lab, in teaching order. It is safe for concurrent use.
type Course struct {
	// Tracks loads the ways through the course, the first time that it is called.
	Tracks func() ([]Track, error)
	// Tasks loads the tasks of exams and practice, the first time that it is called.
	Tasks func() ([]*task.Task, error)
	// Task loads one of them.
	Task func(id string) (*task.Task, error)

	builtIn catalogue
	current atomic.Pointer[catalogue] // builtIn, followed by the packs
}

type catalogue struct {
	chapters  []lessons.Chapter
	labs      []lazyLab
	incidents func() (*incident.Catalogue, error)
}

// A lazyLab is loaded when first needed: compiling every lab's expressions would slow each command down.
type lazyLab struct {
	id        string
	summarize func() (labs.Summary, error)
	load      func() (*labs.Lab, error)
}

// Load reads the chapters of fsys.
func Load(fsys fs.FS) (*Course, error) {
	chapters, err := lessons.Load(fsys)
	if err != nil {
		return nil, err
	}
	c := &Course{builtIn: catalogue{chapters: chapters}}
	c.builtIn.incidents = sync.OnceValues(func() (*incident.Catalogue, error) { return incident.Load(fsys) })
	c.Tracks = sync.OnceValues(func() ([]Track, error) { return c.loadTracks(fsys) })
	c.Tasks = sync.OnceValues(func() ([]*task.Task, error) { return task.Load(fsys) })
	c.Task = func(id string) (*task.Task, error) { return task.LoadOne(fsys, id) }
	for _, chapter := range chapters {
		for _, id := range chapter.Labs {
			dir := path.Join(chapter.Dir, "labs", id)
			folder, err := fs.Sub(fsys, dir)
			if err != nil {
				return nil, err
			}
			c.builtIn.labs = append(c.builtIn.labs, lazyLab{
				id:        id,
				summarize: sync.OnceValues(func() (labs.Summary, error) { return labs.Summarize(folder) }),
				load:      sync.OnceValues(func() (*labs.Lab, error) { return labs.Load(folder, dir) }),
			})
		}
	}
	c.current.Store(&c.builtIn)
	return c, nil
}

// Chapters lists the built-in chapters, and then those of the packs.
func (c *Course) Chapters() []lessons.Chapter {
	return c.current.Load().chapters
}

// Chapter finds a chapter by its id.
func (c *Course) Chapter(id string) (lessons.Chapter, error) {
	return find("chapter", id, c.Chapters(), func(chapter lessons.Chapter) string { return chapter.ID })
}

// ChapterIDs takes names as they were typed, with any separator between them, and returns the ids in order, each once.
func (c *Course) ChapterIDs(names []string) ([]string, error) {
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	var ids []string
	for _, name := range strings.FieldsFunc(strings.Join(names, " "), isSeparator) {
		chapter, err := c.Chapter(name)
		if err != nil {
			return nil, err
		}
		ids = append(ids, chapter.ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// Lab finds a lab by its id.
func (c *Course) Lab(id string) (*labs.Lab, error) {
	lab, err := c.findLab(id)
	if err != nil {
		return nil, err
	}
	return lab.load()
}

// Summary has what a list shows of a lab, and is much faster than Lab.
func (c *Course) Summary(id string) (labs.Summary, error) {
	lab, err := c.findLab(id)
	if err != nil {
		return labs.Summary{}, err
	}
	return lab.summarize()
}

// HasLab reports whether a lab has this id, and does not load it.
func (c *Course) HasLab(id string) bool {
	_, err := c.findLab(id)
	return err == nil
}

func (c *Course) findLab(id string) (lazyLab, error) {
	if incident.IsID(id) {
		return c.generatedLab(id)
	}
	return find("lab", id, c.current.Load().labs, func(lab lazyLab) string { return lab.id })
}

// Section finds a part of a chapter by its id.
func Section(chapter lessons.Chapter, id string) (lessons.Section, error) {
	return find("section", id, chapter.Sections(), func(section lessons.Section) string { return section.ID })
}

// Variant finds a name among a lab's variants.
func Variant(variants []string, name string) (string, error) {
	return find("variant", name, variants, func(variant string) string { return variant })
}

// find ignores the case of id. Its error suggests the nearest one.
func find[T any](noun, id string, items []T, idOf func(T) string) (T, error) {
	var ids []string
	for _, item := range items {
		if idOf(item) == strings.ToLower(id) {
			return item, nil
		}
		ids = append(ids, idOf(item))
	}
	var none T
	return none, usererr.Wrap(suggest.Unknown(noun, id, ids))
}
