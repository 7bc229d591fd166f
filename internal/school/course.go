package school

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

// A Course is every chapter and lab, in teaching order.
type Course struct {
	Chapters []lessons.Chapter
	shelf    []shelvedLab
}

// A shelvedLab is loaded when first needed: compiling every lab's expressions would slow each command down.
type shelvedLab struct {
	id        string
	summarize func() (labs.Summary, error)
	load      func() (*labs.Lab, error)
}

// LoadCourse reads the chapters of fsys.
func LoadCourse(fsys fs.FS) (*Course, error) {
	chapters, err := lessons.Load(fsys)
	if err != nil {
		return nil, err
	}
	course := &Course{Chapters: chapters}
	for _, chapter := range chapters {
		for _, id := range chapter.Labs {
			dir := path.Join(chapter.Dir, "labs", id)
			folder, err := fs.Sub(fsys, dir)
			if err != nil {
				return nil, err
			}
			course.shelf = append(course.shelf, shelvedLab{
				id:        id,
				summarize: sync.OnceValues(func() (labs.Summary, error) { return labs.Summarize(folder) }),
				load:      sync.OnceValues(func() (*labs.Lab, error) { return labs.Load(folder, dir) }),
			})
		}
	}
	return course, nil
}

// Chapter finds a chapter by its id.
func (c *Course) Chapter(id string) (lessons.Chapter, error) {
	return find("chapter", id, c.Chapters, func(c lessons.Chapter) string { return c.ID })
}

// Section finds a part of a chapter by its id.
func Section(chapter lessons.Chapter, id string) (lessons.Section, error) {
	return find("section", id, chapter.Sections(), func(s lessons.Section) string { return s.ID })
}

// Lab finds a lab by its id.
func (c *Course) Lab(id string) (*labs.Lab, error) {
	shelved, err := c.shelved(id)
	if err != nil {
		return nil, err
	}
	return shelved.load()
}

// Summary is Lab, for a list.
func (c *Course) Summary(id string) (labs.Summary, error) {
	shelved, err := c.shelved(id)
	if err != nil {
		return labs.Summary{}, err
	}
	return shelved.summarize()
}

func (c *Course) shelved(id string) (shelvedLab, error) {
	return find("lab", id, c.shelf, func(l shelvedLab) string { return l.id })
}

func find[T any](what, id string, all []T, idOf func(T) string) (found T, err error) {
	ids := make([]string, len(all))
	for i, item := range all {
		ids[i] = idOf(item)
	}
	if i := slices.Index(ids, strings.ToLower(id)); i >= 0 {
		return all[i], nil
	}
	return found, Mistake{suggest.Unknown(what, id, ids)}
}
