package proof

import (
	"path/filepath"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// unpack replaces each target that is a pack's folder, or a chapter of an added pack, by its labs.
// A pack's listings and the proofs of its questions are never run.
func unpack(c *course.Course, targets []string, say func(string)) (unpacked []string, err error) {
	for _, target := range targets {
		chapter, unknown := c.Chapter(target)
		inside := chapter.Labs
		switch {
		case chapter.Pack != "":
		case unknown != nil && !c.HasLab(target) && packs.IsFolder(target):
			pack, err := packs.FromFolder(target)
			if err != nil {
				return nil, usererr.Errorf("the pack in %s does not load: %w", target, err)
			}
			for _, warning := range pack.Warnings() {
				say(warning)
			}
			for _, lab := range pack.Labs {
				inside = append(inside, filepath.Join(pack.Source, lab.Dir))
			}
		default:
			inside = []string{target}
		}
		if len(inside) == 0 {
			return nil, usererr.Errorf("%s loads, but has no lab to prove", target)
		}
		unpacked = append(unpacked, inside...)
	}
	return unpacked, nil
}

// StrictestPack is the one that decides the cluster for all the cases.
func StrictestPack(cases []Claim) (strictest labs.Pack) {
	for _, c := range cases {
		if c, ok := c.(labs.Case); ok && c.Pack().Name != "" && len(strictest.Images) == 0 {
			strictest = c.Pack()
		}
	}
	return strictest
}
