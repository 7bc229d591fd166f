package progress

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/internal/usererr"
)

// ReadDocument reads an export from a file. The path - is standard input.
func ReadDocument(ctx context.Context, path string) (Document, error) {
	// A pipe or a terminal can keep an open or a read waiting for ever.
	document, err := await.Call(ctx, func() (Document, error) { return readFile(path) })
	if ctx.Err() != nil {
		return Document{}, context.Cause(ctx)
	}
	if err == nil {
		return document, nil
	}
	name := path
	if path == "-" {
		name = "standard input"
	}
	return Document{}, usererr.Errorf("%s was not imported, and nothing has changed: %w", name, err)
}

func readFile(path string) (Document, error) {
	if path == "-" {
		return readDocument(os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return Document{}, fmt.Errorf("%w; name a file that `podschool progress export` wrote", err)
	}
	defer file.Close()
	return readDocument(file)
}

func readDocument(file io.Reader) (Document, error) {
	raw, err := io.ReadAll(io.LimitReader(file, MaxDocument+1))
	if err != nil {
		return Document{}, err
	}
	if len(raw) > MaxDocument {
		return Document{}, fmt.Errorf("it is larger than the limit of %d MiB; check that it is an export of podschool's progress", MaxDocument>>20)
	}
	text, err := textfile.Decode(raw)
	if err != nil {
		return Document{}, err
	}
	return Parse(text)
}
