package school

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/labs"
)

func (h *Home) packStore() packs.Store { return packs.Store(filepath.Join(h.data, "packs")) }

// Packs lists, by name, the added packs that load.
func (h *Home) Packs() ([]packs.Pack, error) {
	sound, _, err := h.SurveyPacks()
	return sound, err
}

// SurveyPacks is Packs, with what is wrong with each of the others.
func (h *Home) SurveyPacks() (sound []packs.Pack, broken []error, err error) {
	names, err := h.packStore().Names()
	for _, name := range names {
		if pack, err := h.packStore().Get(name); err != nil {
			broken = append(broken, err)
		} else {
			sound = append(sound, pack)
		}
	}
	return sound, broken, err
}

// InstallPack adds a pack from an archive that anyone may have made. It replaces a pack
// of that name only if the source or the digest is the same. After an error nothing has changed.
func (h *Home) InstallPack(archive []byte, source string) (packs.Pack, error) {
	pack, err := packs.FromArchive(archive, source)
	if err != nil {
		return packs.Pack{}, mistakef("the pack was not installed: %w", err)
	}
	return pack, packMistake(h.packStore().Install(pack))
}

// AddPack adds a copy of the pack in a folder, a zip file or a git repository. The ref is optional.
func (h *Home) AddPack(ctx context.Context, source, ref string) (packs.Pack, error) {
	pack, err := packs.Fetch(ctx, source, ref)
	if ctx.Err() != nil {
		return packs.Pack{}, context.Cause(ctx)
	} else if err != nil {
		return packs.Pack{}, mistakef("the pack was not added: %w", err)
	}
	return pack, packMistake(h.packStore().Add(pack))
}

// UpdatePack reads a pack's source again, and reports whether the pack moved.
func (h *Home) UpdatePack(ctx context.Context, name, ref string) (packs.Pack, bool, error) {
	pack, moved, err := h.packStore().Update(ctx, name, ref)
	if err != nil && ctx.Err() != nil {
		return pack, false, context.Cause(ctx)
	} else if err != nil {
		return pack, false, Mistake{err}
	}
	return pack, moved, nil
}

// CheckPack reports the mistakes of a stored pack, by file and line. It returns nil if there is no pack of that name.
func (h *Home) CheckPack(name string) error {
	names, err := h.packStore().Names()
	if err != nil || !slices.Contains(names, name) {
		return err
	}
	pack, err := h.packStore().Get(name)
	if err != nil {
		return Mistake{err}
	}
	if err := pack.Check(); err != nil {
		return mistakef("the pack %s has mistakes; fix them, and run `podschool pack update %[1]s`:\n%w", name, err)
	}
	return nil
}

// RemovePack keeps the learner's progress in the pack. It refuses while one of its labs runs, which could then not be graded.
func (h *Home) RemovePack(name string) error {
	if r, err := h.readRecord(); err == nil && (packs.Owns(name, r.Lab) || packs.Owns(name, r.Variant)) {
		return mistakef("the running lab is from the pack %s; run `podschool stop` first", name)
	}
	return packMistake(h.packStore().Remove(name))
}

// packMistake blames the machine only for what the disk refused.
func packMistake(err error) error {
	if _, disk := errors.AsType[*fs.PathError](err); disk || err == nil {
		return err
	}
	return Mistake{err}
}

// WithPacks is the course, followed by the home's packs. One that does not load is left out, and `pack list` says why.
func (h *Home) WithPacks(course *Course) *Course {
	added, _ := h.Packs()
	whole := &Course{Chapters: slices.Clone(course.Chapters), shelf: slices.Clone(course.shelf)}
	for _, pack := range added {
		whole.Chapters = append(whole.Chapters, pack.Chapters...)
		for _, lab := range pack.Labs {
			whole.shelf = append(whole.shelf, shelvedLab{
				id:        lab.ID,
				summarize: func() (labs.Summary, error) { return lab.Summary, nil },
				load: sync.OnceValues(func() (*labs.Lab, error) {
					loaded, err := lab.Load()
					if err == nil {
						err = loaded.ValidateSteps()
					}
					if err != nil {
						return nil, mistakef("the lab %s has mistakes; once its author has fixed them, run `podschool pack update %s`:\n%w", lab.ID, pack.Name, err)
					}
					return loaded, nil
				}),
			})
		}
	}
	return whole
}
