package labs

import (
	"context"
	"fmt"
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/tomlfile"
)

// A ladder is the three hints for one objective.
type ladder struct {
	Objective string   `toml:"objective"`
	Variants  []string `toml:"variants"` // none for all
	Look      string   `toml:"look"`
	Notice    string   `toml:"notice"`
	Do        string   `toml:"do"`
}

func (h ladder) fits(variant, objective string) bool {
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
		file.Require(at+"look", h.Look)
		file.Require(at+"notice", h.Notice)
		file.Require(at+"do", h.Do)
	}
}

// Hints gives the ladder for an objective, from the gentlest hint on. Not every objective has one.
func (l *Lab) Hints(variant, objective string) []string {
	for _, h := range l.hints {
		if h.fits(variant, objective) {
			return []string{h.Look, h.Notice, h.Do}
		}
	}
	return nil
}

// Unmet lists the objectives that are not known to be met. It disturbs nothing, so for a drill it goes by the last check.
func (l *Lab) Unmet(ctx context.Context, provider cluster.Provider, dir string, baseline checkers.Baseline) (ids []string) {
	grader, err := checkers.NewGrader(l.ID, l.Objectives, provider, dir)
	var report checkers.Report
	if err != nil {
		report = checkers.Ungraded(l.ID, l.Objectives, err)
	} else {
		report = grader.Glance(ctx, baseline).Report
	}
	for _, result := range report.Objectives {
		if result.Verdict != checkers.Passed {
			ids = append(ids, result.ID)
		}
	}
	return ids
}
