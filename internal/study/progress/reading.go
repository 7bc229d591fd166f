package progress

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/podschool/podschool/internal/sqlfile"
)

// A reading is the first time that a chapter was read to its end.
type reading struct {
	Chapter string    `json:"chapter"`
	At      time.Time `json:"at"`
}

// MarkRead records that a chapter was read to its end.
func (s *Store) MarkRead(ctx context.Context, chapter string) error {
	return s.execute(ctx, "INSERT OR IGNORE INTO readings VALUES (?, ?)", chapter, sqlTime(s.now()))
}

func readings(ctx context.Context, db sqlfile.Database) ([]reading, error) {
	return query(ctx, db, "SELECT chapter, read_at FROM readings ORDER BY chapter",
		func(rows *sql.Rows, r *reading) error { return rows.Scan(&r.Chapter, timeScanner{&r.At}) })
}

// A Bookmark is a place in a chapter that holds at any width, and through edits to other sections.
type Bookmark struct {
	Section string  `json:"section"` // empty for the opening
	Share   float64 `json:"share"`   // of the section that is above the place
}

// SetBookmark replaces a chapter's bookmark.
func (s *Store) SetBookmark(ctx context.Context, chapter string, b Bookmark) error {
	return s.execute(ctx, "INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?)", chapter, b.Section, b.Share)
}

// Bookmark is the chapter's top, if none was set.
func (s *Store) Bookmark(ctx context.Context, chapter string) (Bookmark, error) {
	var b Bookmark
	err := s.db.QueryRowContext(ctx, "SELECT section, share FROM bookmarks WHERE chapter = ?", chapter).Scan(&b.Section, &b.Share)
	if errors.Is(err, sql.ErrNoRows) {
		return Bookmark{}, nil
	}
	return b, s.explain(err)
}

type chapterBookmark struct {
	Chapter string `json:"chapter"`
	Bookmark
}

func bookmarks(ctx context.Context, db sqlfile.Database) ([]chapterBookmark, error) {
	return query(ctx, db, "SELECT chapter, section, share FROM bookmarks ORDER BY chapter",
		func(rows *sql.Rows, p *chapterBookmark) error { return rows.Scan(&p.Chapter, &p.Section, &p.Share) })
}
