package kind

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
)

const (
	pullLimit    = 20 * time.Minute
	compileLimit = 5 * time.Minute
)

// MissingImage is Prepare's error under NoDownload, when only the node image is lacking.
type MissingImage struct{ Name string }

func (MissingImage) Error() string { return "the node image is not here yet" }

// DownloadFailed is Prepare's error when the node image could not be downloaded.
// A download that the caller cancelled is not one.
type DownloadFailed struct{ Err error }

func (e DownloadFailed) Error() string {
	return "the node image could not be downloaded: " + e.Err.Error()
}

func (e DownloadFailed) Unwrap() error { return e.Err }

func (p provider) Examine(ctx context.Context) []cluster.Finding {
	f, err := p.gather(ctx)
	if silent, ok := errors.AsType[problem](err); ok {
		return []cluster.Finding{cluster.Finding(silent)}
	}
	return append([]cluster.Finding{f.summary()}, f.problems()...)
}

func (p provider) Prepare(ctx context.Context, progress func(string)) error {
	f, err := p.gather(ctx)
	if err != nil {
		return err
	}
	if problems := f.problems(); len(problems) > 0 && problems[0].Blocks {
		return problem(problems[0])
	}
	if !f.imageHere && p.NoDownload {
		return MissingImage{Name: f.image}
	} else if !f.imageHere {
		progress("Downloading the node image, once")
		err := pull(ctx, f.engine, f.image)
		if errors.Is(ctx.Err(), context.Canceled) {
			return context.Cause(ctx)
		}
		if err != nil {
			return DownloadFailed{Err: err}
		}
	}
	ctx, cancel := await.Within(ctx, compileLimit)
	defer cancel()
	if _, err = p.courseApp(ctx, f.arch, progress); err != nil && ctx.Err() != nil {
		return fmt.Errorf("compiling the course app: %w", context.Cause(ctx))
	}
	return err
}

// pull does what kind would do with no way to cancel and no deadline.
func pull(ctx context.Context, e engine, image string) error {
	ctx, cancel := await.Within(ctx, pullLimit)
	defer cancel()
	_, err := e.run(ctx, "pull", image)
	if err == nil {
		return nil
	}
	if cause, ok := recognise(err); ok {
		return cause
	}
	return problem{Detail: lastLine(err), Remedy: "check the image's name, the network and the engine's proxy, or use `podschool prefetch --load`"}
}
