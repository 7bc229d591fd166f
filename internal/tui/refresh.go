package tui

import (
	"context"

	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/tui/home"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
)

// refresh reads the shared state again. The lab is read by itself, since that can wait on a container engine.
func (m *model) refresh() {
	type result struct {
		study state.Study
		class member.Status
	}
	saved := m.window.Tasks.Saved()
	read := func(ctx context.Context) (result, error) {
		<-saved
		progress, err := state.ReadStudy(ctx, m.app.Study)
		return result{study: progress, class: m.app.Class.Status()}, err
	}
	screen.LoadLatest(m.window.Tasks, &m.studyReads, read, func(r result) {
		*m.study = r.study
		// The home screen has the instructor's message in its header.
		_, atHome := m.window.Top().(*home.Screen)
		m.class.Update(r.class, !atHome)
	})
	m.labScreen.Reload()
}

// The functions below run off the loop, until ctx ends.

func (m *model) watchHome(ctx context.Context) {
	m.app.OnChange(ctx, func() { m.window.Tasks.Post(m.refresh) })
}

func (m *model) watchPacks(ctx context.Context) {
	m.app.Course.WatchPacks(ctx, m.app.Packs, func() { m.window.Tasks.Post(m.refresh) })
}

// syncClass posts the outcome of each sync. Whether the server is reachable changes no file, so watchHome would miss it.
func (m *model) syncClass(ctx context.Context) {
	m.app.Class.KeepSynced(ctx, func(err error) {
		problem := m.app.Class.Status().Problem
		m.window.Tasks.Post(func() {
			m.class.SyncError = err
			m.class.Problem = problem
		})
	})
}
