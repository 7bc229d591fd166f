package school

import (
	"context"
	"fmt"
	"io"
	"slices"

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

// Import merges an export in, and reports whether any of it was new.
func (s *School) Import(ctx context.Context, name string, file io.Reader) (progress.Document, bool, error) {
	document, err := readExport(file)
	if err != nil {
		return document, false, mistakef("%s was not imported, and nothing has changed: %w", name, err)
	}
	changed, err := s.progress.Import(ctx, document)
	return document, changed, err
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
