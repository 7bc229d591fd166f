// Package labs loads labs, sets them up on fresh clusters, and proves that they grade correctly.
package labs

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/operators"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/internal/tomlfile"
)

const (
	format       = 1
	manifestName = "lab.toml"
)

// A Lab is a ticket, the faults that can lie behind it, and the objectives that close it.
type Lab struct {
	ID         string
	Title      string
	Minutes    int
	Brief      string // Markdown
	Debrief    string // Markdown
	Objectives []checkers.Objective
	Pack       Pack // the zero value, unless it is from one
	RealNodes  bool // its scripts work on the nodes themselves, so it runs only on kind

	workers   int
	metrics   bool
	ingress   bool
	operators []string
	hints     []hintSet
	variants  []variant
	decoys    []string
	rulesOut  []string
	answers   []answer
	folder    folder
	stage     func(ctx context.Context, dir string) error // in place of steps
	tasks     []*Lab                                      // of a sheet
	stepsDir  string                                      // keeps the steps of a task apart from the others'
}

type manifest struct {
	Format     int                  `toml:"format"`
	Title      string               `toml:"title"`
	Minutes    int                  `toml:"minutes"`
	Workers    int                  `toml:"workers"`
	Metrics    bool                 `toml:"metrics"`
	Ingress    bool                 `toml:"ingress"`
	RealNodes  bool                 `toml:"real_nodes"`
	App        bool                 `toml:"app"`
	Operators  []string             `toml:"operators"`
	Decoys     []string             `toml:"decoys"`
	RulesOut   []string             `toml:"rules_out"`
	Hints      []hintSet            `toml:"hint"`
	Variants   []variant            `toml:"variant"`
	Objectives []checkers.Objective `toml:"objective"`
}

// A variant is one root cause behind the ticket.
type variant struct {
	Name      string   `toml:"name"`
	Operators []string `toml:"operators"`
	Diagnosis string   `toml:"diagnosis"`
	Roots     []string `toml:"roots"` // `why` must name one of these causes first
	Hides     []string `toml:"hides"` // causes that are planted too, and show only once the first is fixed
	failure
}

// Load reads the lab at the root of fsys. The last part of dir is the lab's
// id, and errors give each file's path under dir.
func Load(fsys fs.FS, dir string) (*Lab, error) {
	folder, err := readFolder(fsys, dir, func(name string) string { return name })
	if err != nil {
		return nil, err
	}
	return folder.load()
}

// FromFiles loads a lab that was built in memory.
func FromFiles(id string, files map[string]string) (*Lab, error) {
	return folder{dir: id, files: files}.load()
}

func (f folder) load() (*Lab, error) {
	var m manifest
	file, err := tomlfile.Decode(f.path(manifestName), f.files[manifestName], &m)
	if err != nil {
		return nil, err
	}
	m.validate(file)
	if m.App && f.files[AppObjects] == "" {
		file.Reject("app", "is only for a lab of a pack that `podschool pack new --from` made")
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	lab := &Lab{
		ID:         path.Base(f.dir),
		Title:      m.Title,
		Minutes:    m.Minutes,
		Objectives: m.Objectives,
		Brief:      f.files["brief.md"],
		Debrief:    f.files["debrief.md"],
		RealNodes:  m.RealNodes,
		workers:    m.Workers,
		metrics:    m.Metrics,
		ingress:    m.Ingress,
		operators:  m.Operators,
		hints:      m.Hints,
		variants:   m.Variants,
		decoys:     m.Decoys,
		rulesOut:   m.RulesOut,
		folder:     f,
	}
	// These do not depend on each other, so the author hears of all their mistakes at once.
	err = errors.Join(
		f.requireMarkdown("brief.md"),
		f.requireMarkdown("debrief.md"),
		f.checkCharts(),
		lab.parseSteps(),
		lab.parseFaults(),
		lab.loadAnswers(),
	)
	if err != nil {
		return nil, err
	}
	return lab, nil
}

// A Summary is what a list of labs shows of one.
type Summary struct {
	Title     string
	Minutes   int
	Variants  []string
	Incident  bool // whether an interview can set it
	RealNodes bool
	App       bool // its steps begin with those of its pack's app
	Brief     string
}

// Summarize reads only lab.toml and the brief, and validates nothing, so it is far quicker than Load.
func Summarize(fsys fs.FS) (Summary, error) {
	var m manifest
	_, err := tomlfile.Read(fsys, manifestName, &m)
	brief, _ := textfile.Read(fsys, "brief.md") // Load reports what is wrong with it.
	summary := Summary{
		Brief:     brief,
		Title:     m.Title,
		Minutes:   m.Minutes,
		Variants:  variantNames(m.Variants),
		Incident:  len(m.Decoys) > 0,
		RealNodes: m.RealNodes,
		App:       m.App,
	}
	return summary, err
}

func (m manifest) validate(file *tomlfile.File) {
	if m.Format != format {
		file.Reject("format", fmt.Sprintf("must be %d; a higher one needs a newer podschool", format))
	}
	file.Require("title", m.Title)
	if m.Minutes < 1 {
		file.Reject("minutes", "must be 1 or more")
	}
	if m.Workers < 0 || m.Workers > blueprint.MaxWorkers {
		file.Reject("workers", fmt.Sprintf("must be from 0 to %d", blueprint.MaxWorkers))
	}
	if len(m.Variants) == 0 {
		file.Reject("variant", "a lab needs at least one [[variant]]")
	}
	operators.Validate(file, "operators", m.Operators)
	names := map[string]bool{}
	for i, v := range m.Variants {
		at := fmt.Sprintf("variant.%d.", i)
		file.RequireID(at+"name", v.Name, names)
		operators.Validate(file, at+"operators", v.Operators)
		v.validate(m.Objectives, func(key, problem string) { file.Reject(at+key, problem) })
		for _, root := range v.Roots {
			requireCause(file, at+"roots", root)
		}
		for _, hidden := range v.Hides {
			requireCause(file, at+"hides", hidden)
		}
	}
	m.validateHints(file)
	m.validateIncident(file)
	m.validateRulesOut(file)
	m.validateRealNodes(file)
	checkers.Validate(file, m.Objectives)
}

// Key is the id of a lab of the course, and the absolute path of any other, so that two labs of one name differ.
func (l *Lab) Key() string {
	if path.IsAbs(l.folder.dir) {
		return l.folder.dir
	}
	return l.ID
}

// Variants names the root causes that the lab can plant. There is at least one.
func (l *Lab) Variants() []string { return variantNames(l.variants) }

func variantNames(variants []variant) []string {
	var names []string
	for _, v := range variants {
		names = append(names, v.Name)
	}
	return names
}

// Planted lists the ids of the causes that a variant is known to have, and names the objective that it fails.
func (l *Lab) Planted(variant string) (causes []string, objective string) {
	v, _ := l.variant(variant) // The author of a lab in a folder may have renamed it.
	if v.Cause != "" {
		causes = []string{v.Cause}
	}
	return slices.Concat(causes, v.Roots, v.Hides), v.Fails
}

func (l *Lab) variant(name string) (variant, bool) {
	i := slices.Index(l.Variants(), name)
	if i < 0 {
		return variant{}, false
	}
	return l.variants[i], true
}
