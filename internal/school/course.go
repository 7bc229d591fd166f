package school

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

// A Course is every chapter and lab, in teaching order.
type Course struct {
	Chapters []lessons.Chapter
	Labs     []*labs.Lab
}

// LoadCourse reads and validates all of fsys.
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
			lab, err := labs.Load(folder, dir)
			if err != nil {
				return nil, err
			}
			course.Labs = append(course.Labs, lab)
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
	return find("lab", id, c.Labs, func(l *labs.Lab) string { return l.ID })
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
