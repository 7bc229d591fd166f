package course

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/usererr"
)

// ClassSource is the source of every pack that a class handed out.
// So one class's pack can replace another's, and never one that the learner added.
const ClassSource = "a class"

// A PackStore has the packs that were added to a home. Its errors say whether the user or the machine is at fault.
type PackStore struct{ files packs.Store }

// NewPackStore keeps the packs in dir, which need not exist yet.
func NewPackStore(dir string) PackStore {
	return PackStore{files: packs.Store(dir)}
}

// List returns the packs that load, by name.
func (s PackStore) List() ([]packs.Pack, error) {
	loaded, _, err := s.ListWithBroken()
	return loaded, err
}

// ListWithBroken also says what is wrong with each pack that does not load.
func (s PackStore) ListWithBroken() (loaded []packs.Pack, broken []error, err error) {
	names, err := s.files.Names()
	if err != nil {
		return nil, nil, err
	}
	for _, name := range names {
		pack, err := s.files.Get(name)
		if err != nil {
			broken = append(broken, err)
			continue
		}
		loaded = append(loaded, pack)
	}
	return loaded, broken, nil
}

// Images lists the packs' own images, each once.
func (s PackStore) Images() ([]string, error) {
	added, err := s.List()
	if err != nil {
		return nil, err
	}
	var images []string
	for _, pack := range added {
		images = append(images, pack.Images...)
	}
	slices.Sort(images)
	return slices.Compact(images), nil
}

// IsFromClass reports whether a class handed out the pack of this name.
func (s PackStore) IsFromClass(name string) (bool, error) {
	pack, found, err := s.lookUp(name)
	if err != nil && !usererr.Is(err) {
		return false, err
	}
	// No lab can come from a stored pack that does not load.
	return found && pack.Source == ClassSource, nil
}

// Check reports the mistakes of a stored pack, by file and line. It returns nil if there is no pack of that name.
func (s PackStore) Check(name string) error {
	pack, found, err := s.lookUp(name)
	if !found {
		return err
	}
	if err := pack.Check(); err != nil {
		return usererr.Errorf("the pack %s has mistakes; fix them, and run `podschool pack update %[1]s`:\n%w", name, err)
	}
	return nil
}

func (s PackStore) lookUp(name string) (pack packs.Pack, found bool, err error) {
	names, err := s.files.Names()
	if err != nil || !slices.Contains(names, name) {
		return packs.Pack{}, false, err
	}
	pack, err = s.files.Get(name)
	return pack, err == nil, usererr.Wrap(err)
}

// Install adds a pack from an archive that anyone may have made. It replaces a pack
// of that name only if the source or the digest is the same. After an error nothing has changed.
func (s PackStore) Install(archive []byte, source string) (packs.Pack, error) {
	pack, err := packs.FromArchive(archive, source)
	if err != nil {
		return packs.Pack{}, usererr.Errorf("the pack was not installed: %w", err)
	}
	return pack, storeError(s.files.Install(pack))
}

// Add copies in the pack in a folder, a zip file or a git repository. The ref is optional.
func (s PackStore) Add(ctx context.Context, source, ref string) (packs.Pack, error) {
	pack, err := packs.Fetch(ctx, source, ref)
	if ctx.Err() != nil {
		return packs.Pack{}, context.Cause(ctx)
	}
	if err != nil {
		return packs.Pack{}, usererr.Errorf("the pack was not added: %w", err)
	}
	return pack, storeError(s.files.Add(pack))
}

// Update reads a pack's source again, and reports whether the pack changed.
func (s PackStore) Update(ctx context.Context, name, ref string) (packs.Pack, bool, error) {
	pack, changed, err := s.files.Update(ctx, name, ref)
	if err == nil {
		return pack, changed, nil
	}
	if ctx.Err() != nil {
		return pack, false, context.Cause(ctx)
	}
	return pack, false, usererr.Wrap(err)
}

// Remove deletes a pack. The learner's progress in it is stored elsewhere, and stays.
func (s PackStore) Remove(name string) error {
	return storeError(s.files.Remove(name))
}

// storeError blames the machine only for what the disk refused.
func storeError(err error) error {
	if errors.As(err, new(*fs.PathError)) {
		return err
	}
	return usererr.Wrap(err)
}
