package providers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/cluster/kind"
	"github.com/podschool/podschool/internal/usererr"
)

// A PrefetchRequest names at most one file.
type PrefetchRequest struct {
	Save string // a file to write it all to as well
	Load string // a file to take it all from, in place of the network
}

// Prefetch gets all that kind needs, so that no lab downloads anything.
func (s *Set) Prefetch(ctx context.Context, request PrefetchRequest, say func(string)) error {
	images, err := s.packs.Images()
	if err != nil {
		return err
	}
	switch {
	case request.Save != "" && request.Load != "":
		return usererr.Errorf("give either --save or --load, not both")
	case request.Save != "":
		err = s.prefetchTo(ctx, request.Save, images, say)
	case request.Load != "":
		err = s.prefetchFrom(ctx, request.Load, images, say)
	default:
		err = kind.Prefetch(ctx, s.kindOptions(), images, nil, say)
	}
	if errors.As(err, new(kind.InputError)) {
		return usererr.Wrap(err)
	}
	return err
}

// prefetchTo opens the file first, so that a wrong path shows before a long download.
func (s *Set) prefetchTo(ctx context.Context, path string, images []string, say func(string)) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return usererr.Errorf("%s is not a plain file; name a file to write, such as kind.prefetch", path)
	}
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), renameio.WithPermissions(0o644))
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return usererr.Errorf("cannot write %s: %w; name a file in a folder that you can write to", path, cause.Err)
	}
	if err != nil {
		return err
	}
	defer file.Cleanup() //nolint:errcheck // The error that made it needed says more.
	err = kind.Prefetch(ctx, s.kindOptions(), images, file, say)
	if err == nil {
		err = file.CloseAtomicallyReplace()
	}
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	return nil
}

func (s *Set) prefetchFrom(ctx context.Context, path string, images []string, say func(string)) error {
	const remedy = "name a file that `podschool prefetch --save` wrote"
	info, err := os.Stat(path)
	if err != nil {
		return usererr.Errorf("%w; %s", err, remedy)
	}
	// Opening a named pipe would wait for its writer.
	if !info.Mode().IsRegular() {
		return usererr.Errorf("%s is not a plain file; %s", path, remedy)
	}
	file, err := os.Open(path)
	if err != nil {
		return usererr.Errorf("%w; %s", err, remedy)
	}
	defer file.Close()
	contents := io.NewSectionReader(file, 0, info.Size())
	if err := kind.Load(ctx, s.kindOptions(), images, contents, say); err != nil {
		return fmt.Errorf("%s was not loaded: %w", path, err)
	}
	return nil
}
