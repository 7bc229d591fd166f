package school

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/labs"
)

// loadFolder loads a lab as part of its pack if it lies in one, so that its author gets what a learner will.
func loadFolder(dir string) (*labs.Lab, error) {
	root := filepath.Join(dir, "..", "..", "..")
	if packs.IsFolder(dir) {
		return nil, fmt.Errorf("%s is a pack; name one of its labs' folders, or add it with `podschool pack add`", dir)
	} else if packs.IsFolder(root) {
		pack, err := packs.FromFolder(root)
		if err != nil {
			return nil, fmt.Errorf("the pack in %s does not load: %w", root, err)
		}
		if at := slices.IndexFunc(pack.Labs, func(lab packs.Lab) bool { return filepath.Join(root, lab.Dir) == dir }); at >= 0 {
			return pack.Labs[at].Load()
		}
	}
	return labs.LoadFolder(dir)
}

// unpack replaces each target that is a pack's folder, or a chapter of an added pack, by its labs.
// A pack's listings and the proofs of its questions are never run.
func (c *Course) unpack(targets []string, say func(string)) (unpacked []string, err error) {
	for _, target := range targets {
		chapter, unknown := c.Chapter(target)
		_, noLab := c.shelved(target)
		inside := chapter.Labs
		switch {
		case chapter.Pack != "":
		case unknown != nil && noLab != nil && packs.IsFolder(target):
			pack, err := packs.FromFolder(target)
			if err != nil {
				return nil, mistakef("the pack in %s does not load: %w", target, err)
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
			return nil, mistakef("%s loads, but has no lab to prove", target)
		}
		unpacked = append(unpacked, inside...)
	}
	return unpacked, nil
}

// strictestPack is the one that decides the cluster for all the cases.
func strictestPack(cases []claim) (strictest labs.Pack) {
	for _, c := range cases {
		if c, ok := c.(labs.Case); ok && c.Pack().Name != "" && len(strictest.Images) == 0 {
			strictest = c.Pack()
		}
	}
	return strictest
}
