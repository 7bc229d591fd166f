package progress

import (
	"testing"
)

func FuzzImport(f *testing.F) {
	f.Add(`{"podschool": "progress", "format": 1,
		"readings": [{"chapter": "a", "at": "2026-03-01T18:20:00Z"}], "bookmarks": [{"chapter": "a", "section": "b", "share": 0.25}],
		"answers": [{"chapter": "a", "question": "q", "correct": true, "points": 1, "out_of": 1, "at": "2026-03-01T18:24:10Z"}],
		"attempts": [{"lab": "l", "variant": "v", "cluster": "kind", "started_at": "2026-03-01T18:30:00Z",
			"hints": [{"objective": "o", "at": "2026-03-01T18:33:00Z"}], "solution": false, "passed_at": "2026-03-01T18:38:00Z"}],
		"interviews": [{"id": "i", "started_at": "2026-03-01T19:00:00Z", "ended_at": "2026-03-01T19:30:00Z", "minutes": 30,
			"steps": [{"chapter": "a", "question": "q", "seconds": 9}]}],
		"plan": {"date": "2026-03-15", "minutes_a_day": 90}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse(text); err != nil {
			return
		}
		store := fresh(t, new(noon))
		imported(t, store, text)
		if imported(t, store, text) || imported(t, store, exported(t, store)) {
			t.Errorf("a second import changed the progress, of %s", text)
		}
	})
}
