package progress

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/podschool/podschool/internal/sqlfile"
)

const (
	documentKind   = "progress"
	documentFormat = 1
	// MaxDocument is the limit on an import, in bytes. It holds some 400,000 answers.
	MaxDocument = 64 << 20
)

// A Document is all of a learner's progress, as it is exported.
type Document struct {
	header
	Readings   list[reading]   `json:"readings"`
	Bookmarks  list[place]     `json:"bookmarks"`
	Answers    list[answer]    `json:"answers"`
	Attempts   list[Attempt]   `json:"attempts"`
	Interviews list[Interview] `json:"interviews"`
	Goal       Goal            `json:"plan,omitzero"`
}

type header struct {
	Kind   string `json:"podschool"`
	Format int    `json:"format"`
}

// Export gives the same document for as long as the progress is the same. An open interview stays behind, with its cluster.
func (s *Store) Export(ctx context.Context) (d Document, err error) {
	d.header = header{documentKind, documentFormat}
	err = s.transact(ctx, func(tx *sql.Tx) error {
		var errs [6]error
		d.Readings, errs[0] = readings(ctx, tx)
		d.Bookmarks, errs[1] = places(ctx, tx)
		d.Answers, errs[2] = answers(ctx, tx, "true")
		d.Attempts, errs[3] = attempts(ctx, tx)
		d.Interviews, errs[4] = interviews(ctx, tx, "WHERE ended_at IS NOT NULL ORDER BY ended_at, id")
		d.Goal, errs[5] = goal(ctx, tx)
		return errors.Join(errs[:]...)
	})
	return d, err
}

// Parse accepts only a whole document, of which it knows every key.
func Parse(text string) (d Document, err error) {
	const again = "make another with `podschool progress export`"
	decoder := json.NewDecoder(strings.NewReader(text))
	err = decoder.Decode(&d.header)
	switch _, rest := decoder.Token(); {
	case errors.Is(err, io.EOF):
		return d, errors.New("it is empty; " + again)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return d, errors.New("it is cut short; " + again)
	case err != nil:
		return d, fmt.Errorf("it is no export of podschool's progress, or is damaged (%w); %s", err, again)
	case d.Kind != documentKind || d.Format < 1:
		return d, errors.New("it is no export of podschool's progress; " + again)
	case d.Format > documentFormat:
		return d, fmt.Errorf("%w (its format is %d, and this one reads up to %d); upgrade podschool", sqlfile.ErrNewer, d.Format, documentFormat)
	case !errors.Is(rest, io.EOF):
		return d, errors.New("something follows its end, as when two exports are joined; import each by itself")
	}
	err = strictly(strings.NewReader(text)).Decode(&d)
	if err == nil && d.Goal != (Goal{}) {
		err = d.Goal.check()
	}
	if err != nil {
		return d, fmt.Errorf("it is damaged: %w; %s", err, again)
	}
	return d, nil
}

func strictly(text io.Reader) *json.Decoder {
	decoder := json.NewDecoder(text)
	decoder.DisallowUnknownFields()
	return decoder
}
