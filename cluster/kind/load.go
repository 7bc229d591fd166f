package kind

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/google/renameio/v2"
)

// Load imports a file that Prefetch wrote, and downloads nothing. It checks the whole file before it changes anything.
// It reports through progress any image that is still missing afterwards.
func Load(ctx context.Context, options Options, images []string, file *io.SectionReader, progress func(step string)) error {
	p := newProvider(options)
	node, needed, err := p.requiredImages(images)
	if err != nil {
		return err
	}
	b, err := openBundle(file)
	if err != nil {
		return err
	}
	e, m, err := findEngine(ctx)
	switch {
	case err != nil:
		return err
	case b.Arch != m.arch:
		return inputErrorf("it is for %s, and this machine is %s; save one on an %[2]s machine", b.Arch, m.arch)
	case b.NodeImage != node:
		return inputErrorf("it holds the node image %s, and this podschool uses %s; save it with the same release and node_image setting", b.NodeImage, node)
	}
	progress("Checking the file")
	if err := b.verify(ctx); err != nil {
		return err
	}
	if err := p.installApp(ctx, b); err != nil {
		return err
	}
	for index, i := range b.Images {
		progress("Loading " + string(i))
		err := pipe(ctx,
			func(archive io.Writer) error { return b.extract(ctx, archive, imagePart(index)) },
			func(archive io.Reader) error { return e.load(ctx, archive) })
		if err == nil {
			_, err = e.locateForArch(ctx, i, m.arch)
		}
		if err != nil {
			return fmt.Errorf("loading %s: %w", i, err)
		}
	}
	for _, i := range needed {
		_, _, err := e.locate(ctx, string(i))
		if errors.Is(err, errNoResponse) {
			return err
		}
		if err != nil {
			progress(fmt.Sprintf("The file lacks %s, so a lab that needs it will download it", i))
		}
	}
	return nil
}

// installApp puts the file's course app in the cache, unless there is one already.
func (p provider) installApp(ctx context.Context, b bundle) error {
	path, found := p.builtApp(b.Arch)
	if found {
		return nil
	}
	if b.AppSource != hex.EncodeToString(sourceHash()) {
		return inputErrorf("its course app is that of another release of podschool; save it with this release")
	}
	if err := os.MkdirAll(p.CacheDir, 0o700); err != nil {
		return err
	}
	app, err := renameio.NewPendingFile(path, renameio.WithTempDir(p.CacheDir), renameio.WithPermissions(0o700))
	if err != nil {
		return err
	}
	defer app.Cleanup() //nolint:errcheck // It matters only after another error, which is the one to report.
	if err := b.extract(ctx, app, appPart); err != nil {
		return err
	}
	if !runsOnNodes(app.Name(), b.Arch) {
		return damaged(errors.New("its course app does not run on the nodes"))
	}
	return app.CloseAtomicallyReplace()
}
