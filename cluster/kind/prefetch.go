package kind

import (
	"context"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"slices"
)

// InputError means that an image name or a file was rejected. Nothing has been changed.
type InputError struct{ reason string }

func (e InputError) Error() string { return e.reason }

func inputErrorf(format string, args ...any) error {
	return InputError{fmt.Sprintf(format, args...)}
}

// Prefetch downloads or compiles everything that a cluster needs, including the given images. If file is not nil, it
// also writes it all there, for Load.
func Prefetch(ctx context.Context, options Options, images []string, file io.Writer, progress func(step string)) error {
	p := newProvider(options)
	node, needed, err := p.requiredImages(images)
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

// requiredImages returns the node image, and all the images to fetch. The node image is last, so that `auto` does not pick kind
// after an interrupted load.
func (p provider) requiredImages(images []string) (node image, all []image, err error) {
	node, err = parseImage(p.NodeImage)
	if err != nil {
		return "", nil, err
	}
	all, err = parseImages(slices.Concat([]string{metricsImage}, images, []string{p.NodeImage})...)
	return node, all, err
}
