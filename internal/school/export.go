package school

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/internal/textfile"
)

// Export is all of the learner's progress, but for a running incident, whose variant gives its cause away.
func (s *School) Export(ctx context.Context) (progress.Document, error) {
	document, err := s.progress.Export(ctx)
	if r, _ := s.readRecord(); r.Incident != "" { // With no sound record there is no incident.
		document.Attempts = slices.DeleteFunc(document.Attempts, func(a progress.Attempt) bool { return a.ID == r.Attempt && !a.Passed() })
	}
	return document, err
}

// Import merges an export in, and reports whether any of it was new. The path - is standard input.
func (s *School) Import(ctx context.Context, path string) (progress.Document, bool, error) {
	// A pipe or a terminal can keep an open or a read waiting for ever.
	document, err := await.Call(ctx, func() (progress.Document, error) { return readExportFrom(path) })
	if ctx.Err() != nil {
		return document, false, context.Cause(ctx)
	}
	name := path
	if path == "-" {
		name = "standard input"
	}
	if err != nil {
		return document, false, mistakef("%s was not imported, and nothing has changed: %w", name, err)
	}
	changed, err := s.progress.Import(ctx, document)
	return document, changed, err
}

func readExportFrom(path string) (progress.Document, error) {
	if path == "-" {
		return readExport(os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return progress.Document{}, fmt.Errorf("%w; name a file that `podschool progress export` wrote", err)
	}
	defer file.Close()
	return readExport(file)
}

func readExport(file io.Reader) (none progress.Document, err error) {
	raw, err := io.ReadAll(io.LimitReader(file, progress.MaxDocument+1))
	if err != nil {
		return none, err
	} else if len(raw) > progress.MaxDocument {
		return none, fmt.Errorf("it is larger than the limit of %d MiB; check that it is an export of podschool's progress", progress.MaxDocument>>20)
	}
	text, err := textfile.Decode(raw)
	if err != nil {
		return none, err
	}
	return progress.Parse(text)
}
