package school

import (
	"context"
	"slices"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/lessons"
)

// OnPackChange calls notify after any command, or the class, has added, updated or removed a pack. It hands over a copy
// of the school with the packs as they are now, since other goroutines may be reading this one. Only the original is closed.
func (s *School) OnPackChange(ctx context.Context, notify func(*School)) {
	last := "" // The first round makes up for any change since the school was opened.
	for await.Pause(ctx, filePoll) == nil {
		// Every change renames or removes a file in the store's folder.
		now := stamp(string(s.packStore()))
		if now == last {
			continue
		}
		last = now
		reloaded := *s
		reloaded.Course = s.WithPacks(s.withoutPacks())
		notify(&reloaded)
	}
}

// withoutPacks undoes WithPacks, which puts the packs' chapters and labs last.
func (c *Course) withoutPacks() *Course {
	own := slices.DeleteFunc(slices.Clone(c.Chapters), func(chapter lessons.Chapter) bool { return chapter.Pack != "" })
	labCount := 0
	for _, chapter := range own {
		labCount += len(chapter.Labs)
	}
	return &Course{Chapters: own, shelf: c.shelf[:labCount]}
}
