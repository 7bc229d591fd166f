package labs

import (
	"fmt"
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/tomlfile"
	"github.com/podschool/podschool/lessons"
)

// A hintSet is the three hints for one objective.
type hintSet struct {
	Objective string   `toml:"objective"`
	Variants  []string `toml:"variants"` // empty means all
	Look      string   `toml:"look"`
	Notice    string   `toml:"notice"`
	Do        string   `toml:"do"`
}

func (h hintSet) appliesTo(variant, objective string) bool {
	return h.Objective == objective && (len(h.Variants) == 0 || slices.Contains(h.Variants, variant))
}

func (m manifest) validateHints(file *tomlfile.File) {
	for i, h := range m.Hints {
		at := fmt.Sprintf("hint.%d.", i)
		if !slices.ContainsFunc(m.Objectives, func(o checkers.Objective) bool { return o.ID == h.Objective }) {
			file.Reject(at+"objective", "must name one of the objectives")
		}
		for _, name := range h.Variants {
			if !slices.ContainsFunc(m.Variants, func(v variant) bool { return v.Name == name }) {
				file.Reject(at+"variants", fmt.Sprintf("the lab has no variant %q", name))
			}
		}
		requireMarkdown(file, at+"look", h.Look)
		requireMarkdown(file, at+"notice", h.Notice)
		requireMarkdown(file, at+"do", h.Do)
	}
}

func requireMarkdown(file *tomlfile.File, path, text string) {
	file.Require(path, text)
	lessons.RejectMarkdown(file, path, text)
}

// Hints returns the hints for an objective, the gentlest first. Not every objective has any.
func (l *Lab) Hints(variant, objective string) []string {
	for _, h := range l.hints {
		if h.appliesTo(variant, objective) {
			return []string{h.Look, h.Notice, h.Do}
		}
	}
	return nil
}
