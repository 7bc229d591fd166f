// Package packs reads, checks and stores packs: chapters and labs in the course's format, from anyone.
package packs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/internal/tomlfile"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

const (
	format       = 1
	manifestName = "pack.toml"
	maxName      = 30
)

// Pack is a loaded pack. It is held in memory, so that what runs is exactly what was checked.
type Pack struct {
	Name   string   `json:"name"`
	Title  string   `json:"title"`
	Source string   `json:"source"`
	Commit string   `json:"commit,omitempty"` // of one from git
	Digest string   `json:"digest"`           // of its content, the same on every machine
	Images []string `json:"images,omitempty"` // its own; with any, its labs need kind

	Chapters []lessons.Chapter `json:"-"` // with the ids that the course knows them by
	Labs     []Lab             `json:"-"`
	// App loads the team's own system, the first time that it is called. It is nil for a pack that has none.
	App func() (*teamapp.App, error) `json:"-"`

	ref     string // the git ref that an update follows
	handed  bool   // it came as an archive, so Source is only a label
	content content
	archive []byte
}

// Lab is a lab of a pack. Like a built-in lab, it is loaded in full only when needed.
type Lab struct {
	labs.Summary
	ID   string
	Dir  string // within the pack
	Load func() (*labs.Lab, error)
}

// location is where a pack is on disk. The zero value means that it is only in memory.
type location struct {
	root    string
	labDirs map[string]string // as they are spelled there, by their standard spelling
}

// load reads what is needed to list a pack. It must accept any pack that an earlier release stored, so new rules
// belong in Check.
func load(c content, at location) (Pack, error) {
	if _, ok := c[manifestName]; !ok {
		return Pack{}, fmt.Errorf("it has no %s; `podschool pack new FOLDER` makes a pack to start from", manifestName)
	}
	p := Pack{Digest: c.digest(), content: c}
	if err := errors.Join(c.checkNames(), c.checkTexts(), p.readManifest()); err != nil {
		return p, err
	}
	archive, fsys, err := c.zip()
	if err != nil {
		return p, err
	}
	p.archive = archive
	if _, hasApp := c[teamapp.File]; hasApp {
		p.App = sync.OnceValues(func() (*teamapp.App, error) { return teamapp.Load(fsys) })
	}
	p.Chapters, err = lessons.Load(fsys)
	if err != nil {
		return p, err
	}
	if len(p.Chapters) == 0 {
		return p, errors.New("it has no chapter; make a folder such as 01-incidents")
	}
	if err := p.checkChapters(); err != nil {
		return p, err
	}
	for i := range p.Chapters {
		if err := p.addLabs(&p.Chapters[i], fsys, at); err != nil {
			return p, err
		}
	}
	return p, nil
}

// loadChecked is load and then Check, for a pack that comes from its author.
func loadChecked(c content, at location) (Pack, error) {
	p, err := load(c, at)
	if err != nil {
		return p, err
	}
	return p, p.Check()
}

// Check reports every mistake in the pack's labs, by file and line. A stored pack may have some that an earlier release let pass.
func (p Pack) Check() error {
	for _, name := range p.content.names() {
		if err := textfile.CheckEncoding(name, p.content[name]); err != nil {
			return err
		}
	}
	if p.App != nil {
		if _, err := p.App(); err != nil {
			return err
		}
	}
	var problems []error
	for _, listed := range p.Labs {
		lab, err := listed.Load()
		if err == nil {
			err = lab.Validate()
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

func (p *Pack) readManifest() error {
	var m struct {
		Format int      `toml:"format"`
		Name   string   `toml:"name"`
		Title  string   `toml:"title"`
		Images []string `toml:"images"`
	}
	file, err := tomlfile.Decode(manifestName, p.content[manifestName], &m)
	if err != nil {
		return err
	}
	if m.Format != format {
		file.Reject("format", fmt.Sprintf("must be %d; a higher one needs a newer podschool", format))
	}
	file.RequireID("name", m.Name, map[string]bool{})
	if len(m.Name) > maxName {
		file.Reject("name", fmt.Sprintf("may have %d characters", maxName))
	}
	file.Require("title", m.Title)
	validateImages(file, m.Images)
	p.Name = m.Name
	p.Title = m.Title
	p.Images = m.Images
	return file.Err()
}

// addLabs adds a chapter's labs to the pack, and prefixes every id with the pack's name.
func (p *Pack) addLabs(chapter *lessons.Chapter, fsys fs.FS, at location) error {
	origin := labs.Pack{Name: p.Name, Images: p.Images}
	loadApp := p.App
	chapter.ID = origin.ID(chapter.ID)
	chapter.Pack = p.Name
	chapter.Images = p.Images
	for i, id := range chapter.Needs {
		chapter.Needs[i] = origin.ID(id)
	}
	for i, id := range chapter.Labs {
		dir := path.Join(chapter.Dir, "labs", id)
		folder, err := fs.Sub(fsys, dir)
		if err != nil {
			return err
		}
		dir = cmp.Or(at.labDirs[dir], dir)
		summary, err := labs.Summarize(folder)
		load := func() (*labs.Lab, error) {
			if !summary.App || loadApp == nil {
				return origin.Load(folder, path.Join(at.root, dir))
			}
			app, err := loadApp()
			if err != nil {
				return nil, err
			}
			return origin.LoadWith(folder, path.Join(at.root, dir), app.Steps())
		}
		if err != nil || len(summary.Variants) == 0 {
			_, err = load() // Its error has the file's whole path.
			return err
		}
		if summary.Minutes > maxMinutes {
			manifest := standardPath(dir + "/lab.toml")
			file := tomlfile.New(manifest, p.content[manifest])
			file.Reject("minutes", fmt.Sprintf("may be %d at most", maxMinutes))
			return file.Err()
		}
		chapter.Labs[i] = origin.ID(id)
		p.Labs = append(p.Labs, Lab{Summary: summary, ID: origin.ID(id), Dir: dir, Load: load})
	}
	return nil
}

// Archive is the pack's content as a zip file of at most MaxArchive bytes. It says nothing of the source.
func (p Pack) Archive() []byte { return slices.Clone(p.archive) }

// NameIn is the name of the pack that a chapter, a lab, an incident or a playground is from, or else empty.
func NameIn(id string) string {
	for part := range strings.SplitSeq(id, "+") { // An incident's id has its app after a plus.
		if name, _, fromPack := strings.Cut(part, "."); fromPack {
			return name
		}
	}
	return ""
}

// Owns reports whether an id is from the pack called name.
func Owns(name, id string) bool { return NameIn(id) == name }
