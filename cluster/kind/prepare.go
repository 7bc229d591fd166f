package kind

import (
	"context"
	"errors"

	"github.com/podschool/podschool/cluster"
)

// nodeImageLabel is what the progress of a download calls the node image.
const nodeImageLabel = "the node image"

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
	f, err := p.gatherFacts(ctx)
	if silent, ok := errors.AsType[problem](err); ok {
		return []cluster.Finding{cluster.Finding(silent)}
	}
	return append([]cluster.Finding{f.summary()}, f.problems()...)
}

func (p provider) Prepare(ctx context.Context, progress func(string)) error {
	f, err := p.gatherFacts(ctx)
	if err != nil {
		return err
	}
	if problems := f.problems(); len(problems) > 0 && problems[0].Blocks {
		return problem(problems[0])
	}
	if !f.hasImage {
		if err := p.downloadNodeImage(ctx, f, progress); err != nil {
			return err
		}
	}
	_, err = p.courseApp(ctx, f.arch, progress)
	return err
}

func (p provider) downloadNodeImage(ctx context.Context, f facts, progress func(string)) error {
	parsed, err := parseImage(f.image)
	if err != nil {
		return err
	}
	if p.NoDownload {
		return MissingImage{Name: f.image}
	}
	err = f.engine.pull(ctx, parsed, nodeImageLabel, progress)
	if err == nil || errors.Is(ctx.Err(), context.Canceled) {
		return err
	}
	return DownloadFailed{Err: err}
}
