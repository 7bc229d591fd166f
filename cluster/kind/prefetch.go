package kind

import (
	"context"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"slices"
)

// An InputError refuses an image's name or a file. Nothing has been changed.
type InputError struct{ reason string }

func (e InputError) Error() string { return e.reason }

func refusef(format string, args ...any) error { return InputError{fmt.Sprintf(format, args...)} }

// Prefetch gets all that a cluster with these images of its own would download or compile.
// If file is not nil, it also writes all of that there, for Load.
func Prefetch(ctx context.Context, options Options, images []string, file io.Writer, progress func(step string)) error {
	p := newProvider(options)
	node, needed, err := p.needs(images)
	if err != nil {
		return err
	}
	if err := p.Prepare(ctx, progress); err != nil {
		return err
	}
	e, m, err := findEngine(ctx)
	if err != nil {
		return err
	}
	if err := e.fetch(ctx, needed, m.arch, progress); err != nil || file == nil {
		return err
	}
	path, err := p.courseApp(ctx, m.arch, progress)
	if err != nil {
		return err
	}
	app, err := os.Open(path)
	if err != nil {
		return err
	}
	defer app.Close()
	c := contents{Arch: m.arch, AppSource: hex.EncodeToString(sourceHash()), NodeImage: node, Images: needed}
	return writeBundle(file, c, app, func(part io.Writer, i image) error {
		progress("Saving " + string(i))
		if err := e.export(ctx, part, i, m.arch); err != nil {
			return fmt.Errorf("saving %s: %w", i, err)
		}
		return nil
	})
}

// needs puts the node image last, so that `auto` does not pick kind after a load that broke off.
func (p provider) needs(images []string) (node image, all []image, err error) {
	node, err = parseImage(p.NodeImage)
	if err != nil {
		return "", nil, err
	}
	all, err = parseImages(slices.Concat([]string{metricsImage}, images, []string{p.NodeImage})...)
	return node, all, err
}
