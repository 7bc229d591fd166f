package school

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/cluster/kind"
)

// A PrefetchRequest says what to get for kind, and at most one file.
type PrefetchRequest struct {
	Save string // a file to write it all to as well
	Load string // a file to take it all from, in place of the network
}

// Prefetch gets all that kind needs, so that no lab downloads anything.
func (s *School) Prefetch(ctx context.Context, request PrefetchRequest, say func(string)) error {
	images, err := s.packImages()
	switch {
	case err != nil:
		return err
	case request.Save != "" && request.Load != "":
		return mistakef("give either --save or --load, not both")
	case request.Save != "":
		err = s.prefetchTo(ctx, request.Save, images, say)
	case request.Load != "":
		err = s.prefetchFrom(ctx, request.Load, images, say)
	default:
		err = kind.Prefetch(ctx, s.kind, images, nil, say)
	}
	if _, refused := errors.AsType[kind.InputError](err); refused {
		return Mistake{err}
	}
	return err
}

func (h *Home) packImages() (images []string, err error) {
	added, err := h.Packs()
	for _, pack := range added {
		images = append(images, pack.Images...)
	}
	return slices.Compact(slices.Sorted(slices.Values(images))), err
}

// prefetchTo opens the file first, so that a wrong path shows before a long download.
func (s *School) prefetchTo(ctx context.Context, path string, images []string, say func(string)) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return mistakef("%s is not a plain file; name a file to write, such as kind.prefetch", path)
	}
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), renameio.WithPermissions(0o644))
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return mistakef("cannot write %s: %w; name a file in a folder that you can write to", path, cause.Err)
	} else if err != nil {
		return err
	}
	defer file.Cleanup() //nolint:errcheck // The error that made it needed says more.
	err = kind.Prefetch(ctx, s.kind, images, file, say)
	if err == nil {
		err = file.CloseAtomicallyReplace()
	}
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	return nil
}

func (s *School) prefetchFrom(ctx context.Context, path string, images []string, say func(string)) error {
	const remedy = "name a file that `podschool prefetch --save` wrote"
	// Opening a named pipe would wait for its writer.
	info, err := os.Stat(path)
	if err != nil {
		return mistakef("%w; %s", err, remedy)
	} else if !info.Mode().IsRegular() {
		return mistakef("%s is not a plain file; %s", path, remedy)
	}
	file, err := os.Open(path)
	if err != nil {
		return mistakef("%w; %s", err, remedy)
	}
	defer file.Close()
	if err := kind.Load(ctx, s.kind, images, io.NewSectionReader(file, 0, info.Size()), say); err != nil {
		return fmt.Errorf("%s was not loaded: %w", path, err)
	}
	return nil
}
