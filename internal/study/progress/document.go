package progress

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/podschool/podschool/internal/moved"
	"github.com/podschool/podschool/internal/sqlfile"
)

const (
	documentKind   = "progress"
	documentFormat = 2
	// MaxDocument is the limit on an import, in bytes. It holds some 400,000 answers.
	MaxDocument = 64 << 20
)

// A Document is all of a learner's progress, as it is exported.
type Document struct {
	header
	Readings   validatedList[reading]         `json:"readings"`
	Bookmarks  validatedList[chapterBookmark] `json:"bookmarks"`
	Answers    validatedList[answer]          `json:"answers"`
	Attempts   validatedList[Attempt]         `json:"attempts"`
	Interviews validatedList[Interview]       `json:"interviews"`
	Exams      validatedList[Exam]            `json:"exams,omitempty"`
	Tasks      validatedList[TaskResult]      `json:"tasks,omitempty"`
	Goal       Goal                           `json:"plan,omitzero"`
}

type header struct {
	Kind   string `json:"podschool"`
	Format int    `json:"format"`
}

// Export gives the same document for as long as the progress is the same. An open interview stays behind, with its cluster.
func (s *Store) Export(ctx context.Context) (Document, error) {
	d := Document{header: header{Kind: documentKind, Format: documentFormat}}
	err := s.transact(ctx, func(tx *sql.Tx) error { return d.readFrom(ctx, tx) })
	return d, err
}

func (d *Document) readFrom(ctx context.Context, tx *sql.Tx) error {
	var err error
	d.Readings, err = readings(ctx, tx)
	if err != nil {
		return err
	}
	d.Bookmarks, err = bookmarks(ctx, tx)
	if err != nil {
		return err
	}
	d.Answers, err = answers(ctx, tx, "true")
	if err != nil {
		return err
	}
	d.Attempts, err = attempts(ctx, tx)
	if err != nil {
		return err
	}
	d.Interviews, err = interviews(ctx, tx, "WHERE ended_at IS NOT NULL ORDER BY ended_at, id")
	if err != nil {
		return err
	}
	d.Exams, err = exams(ctx, tx)
	if err != nil {
		return err
	}
	d.Tasks, err = taskResults(ctx, tx)
	if err != nil {
		return err
	}
	d.Goal, err = goal(ctx, tx)
	return err
}

const exportAgain = "make another with `podschool progress export`"

// Parse accepts only a whole document, of which it knows every key.
func Parse(text string) (Document, error) {
	if err := checkHeader(text); err != nil {
		return Document{}, err
	}
	var d Document
	err := strictDecoder(strings.NewReader(text)).Decode(&d)
	if err == nil && d.Goal != (Goal{}) {
		err = d.Goal.validate()
	}
	if err != nil {
		return Document{}, fmt.Errorf("it is damaged: %w; %s", err, exportAgain)
	}
	if d.Format == 1 {
		d.followMoves()
	}
	return d, nil
}

// followMoves does to a document of format 1 what migration 5 does to a file.
func (d *Document) followMoves() {
	for _, r := range d.Readings {
		if r.Chapter == moved.SplitFrom {
			d.Readings = append(d.Readings, reading{Chapter: moved.SplitInto, At: r.At})
		}
	}
	for i, b := range d.Bookmarks {
		d.Bookmarks[i].Chapter, d.Bookmarks[i].Section = moved.Section(b.Chapter, b.Section)
	}
	for i, a := range d.Answers {
		d.Answers[i].Chapter = moved.ChapterOfQuestion(a.Chapter, a.ID)
	}
	for _, interview := range d.Interviews {
		for i, step := range interview.Steps {
			chapter := moved.ChapterOfQuestion(step.Chapter, step.Question)
			interview.Steps[i].Chapter = moved.ChapterOfLab(chapter, step.Lab)
		}
	}
}

// checkHeader sees that the text is one JSON value, in a format that this release reads.
func checkHeader(text string) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	var h header
	err := decoder.Decode(&h)
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("it is empty; " + exportAgain)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("it is cut short; " + exportAgain)
	case err != nil:
		return fmt.Errorf("it is no export of podschool's progress, or is damaged (%w); %s", err, exportAgain)
	case h.Kind != documentKind || h.Format < 1:
		return errors.New("it is no export of podschool's progress; " + exportAgain)
	case h.Format > documentFormat:
		return fmt.Errorf("%w (its format is %d, and this one reads up to %d); upgrade podschool", sqlfile.ErrNewer, h.Format, documentFormat)
	}
	_, err = decoder.Token()
	if !errors.Is(err, io.EOF) {
		return errors.New("something follows its end, as when two exports are joined; import each by itself")
	}
	return nil
}

func strictDecoder(text io.Reader) *json.Decoder {
	decoder := json.NewDecoder(text)
	decoder.DisallowUnknownFields()
	return decoder
}
