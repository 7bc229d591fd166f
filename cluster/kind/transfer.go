package kind

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/podschool/podschool/internal/await"
)

// transferTimeout is for one image, and allows for a slow USB stick.
const transferTimeout = 20 * time.Minute

// export streams the engine's copy as an archive that both an engine and a node can load.
func (e engine) export(ctx context.Context, to io.Writer, i image, arch string) error {
	local, err := e.locateForArch(ctx, i, arch)
	if err != nil {
		return err
	}
	ctx, cancel := await.Within(ctx, transferTimeout)
	defer cancel()
	err = pipe(ctx,
		func(saved io.Writer) error { return e.stream(ctx, nil, saved, "save", local) },
		func(saved io.Reader) error { return singlePlatform(to, saved, i.tag()) })
	if lack, partial := errors.AsType[partialImage](err); partial {
		return problem{
			Detail: fmt.Sprintf("%s saved only a part of %s: %s", e, i, lack),
			Remedy: fmt.Sprintf("run `%s rmi %s`, remove the images that share its layers too, and try again", e, local),
		}
	}
	return err
}

func (e engine) load(ctx context.Context, archive io.Reader) error {
	ctx, cancel := await.Within(ctx, transferTimeout)
	defer cancel()
	err := e.stream(ctx, archive, io.Discard, "load", "--quiet")
	if err == nil {
		return nil
	}
	if cause, ok := knownProblem(err); ok {
		return cause
	}
	return err
}

// copyToNodes gives every node of a cluster the engine's copy of each image.
func (e engine) copyToNodes(ctx context.Context, cluster string, images []image, arch string, progress func(string)) error {
	nodes, err := e.nodes(ctx, cluster)
	if err != nil {
		return err
	}
	for _, i := range images {
		progress("Loading " + string(i))
		copies, ctx := errgroup.WithContext(ctx)
		for _, node := range nodes {
			copies.Go(func() error { return e.copyToNode(ctx, node, i, arch) })
		}
		if err := copies.Wait(); err != nil {
			return err
		}
	}
	return nil
}

func (e engine) copyToNode(ctx context.Context, node string, i image, arch string) error {
	ctr := func(stdin io.Reader, args ...string) error {
		return e.stream(ctx, stdin, io.Discard, append([]string{"exec", "-i", node, "ctr", "--namespace=k8s.io", "images"}, args...)...)
	}
	err := pipe(ctx,
		func(archive io.Writer) error { return e.export(ctx, archive, i, arch) },
		// The node unpacks it on first use, with whichever snapshotter it has.
		func(archive io.Reader) error { return ctr(archive, "import", "--no-unpack", "-") })
	if err != nil || !i.pinned() {
		return err
	}
	// Pods refer to the image by its digest. Unlike an engine, containerd accepts that as a plain name.
	return ctr(nil, "tag", "--force", i.tag(), string(i))
}

// pipe connects write to read, and returns the error of whichever failed first. It uses an OS pipe, so that a command
// that has exited need not wait for a slow reader.
func pipe(ctx context.Context, write func(io.Writer) error, read func(io.Reader) error) error {
	r, w, err := os.Pipe()
	if err != nil {
		return err
	}
	// A killed command may leave a child that holds its end open.
	stop := context.AfterFunc(ctx, func() { _ = r.SetReadDeadline(time.Now()) })
	defer stop()
	ended := make(chan error, 2)
	go func() {
		defer w.Close()
		ended <- write(w)
	}()
	ended <- read(r)
	r.Close()
	first := <-ended
	second := <-ended
	if err := cmp.Or(first, second); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}
