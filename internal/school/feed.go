package school

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/labs"
)

const (
	// breather keeps a busy cluster from taking the whole machine for looks at it.
	breather = 200 * time.Millisecond
	// filePoll is how often a few files are looked at. A watch would cost one of the inotify instances that kind runs short of.
	filePoll = 400 * time.Millisecond
	// longestCalm bounds the wait for what no watch shows, such as a process that hangs, or a cluster that died.
	longestCalm = 15 * time.Second
	trafficPoll = 2 * time.Second
	reconnect   = 5 * time.Second
)

// A Feed follows the running lab's cluster. Each of its methods runs until its context ends.
type Feed struct {
	ctx      context.Context
	dir      string
	baseline checkers.Baseline
	grader   *checkers.Grader
	watch    *live.Watch
	tell     func(protocol.Grade)
}

// Follow connects to the running lab, and tells failed of each try that does not. It returns nil if ctx ends first.
func (s *School) Follow(ctx context.Context, failed func(error)) *Feed {
	for goOn := true; goOn; goOn = await.Pause(ctx, reconnect) == nil {
		feed, err := s.connect(ctx)
		if err == nil {
			return feed
		}
		failed(err)
	}
	return nil
}

func (s *School) connect(ctx context.Context) (*Feed, error) {
	r, lab, err := unsealed(s.current())
	if err != nil {
		return nil, err
	}
	f := &Feed{ctx: ctx, dir: s.clusterDir(s.provider(r.Cluster)), baseline: r.Baseline}
	f.tell = func(grade protocol.Grade) { _ = s.tell(ctx, r, protocol.Seen, grade) } // The next look or check does as well.
	f.grader, err = s.grader(ctx, r, lab)
	if err == nil {
		f.watch, err = live.Start(ctx, cluster.GraderKubeconfig(f.dir))
	}
	return f, err
}

// Objectives looks after each change, and then ever more seldom. It holds off while a check runs, whose drills are no news.
func (f *Feed) Objectives(show func(checkers.Glimpse)) {
	poll := time.NewTicker(filePoll)
	defer poll.Stop()
	inputs, calm, due := "", breather, time.Now()
	var told protocol.Grade
	for {
		if now := stamp(f.grader.Inputs()...); now != inputs {
			inputs, calm, due = now, breather, time.Now()
		}
		if !time.Now().Before(due) && !labs.Checking(f.dir) {
			glimpse := f.grader.Glance(f.ctx, f.baseline)
			show(glimpse)
			if grade := gradeAt(glimpse); isNews(told, grade) && f.ctx.Err() == nil {
				told = grade
				f.tell(grade)
			}
			calm = min(2*calm, longestCalm)
			due = time.Now().Add(calm)
			_ = await.Pause(f.ctx, breather) // The select notices the end.
		}
		select {
		case <-f.ctx.Done():
			return
		case <-f.watch.AnyChange:
			calm, due = breather, time.Now()
		case <-poll.C:
		}
	}
}

// Pictures draws one after each change.
func (f *Feed) Pictures(show func(live.Picture)) {
	for await.Pause(f.ctx, breather) == nil {
		select {
		case <-f.ctx.Done():
		case <-f.watch.PictureChange:
			show(f.watch.Picture())
		}
	}
}

// Traffic returns at once in a lab that counts none.
func (f *Feed) Traffic(show func([]checkers.Traffic)) {
	for goOn := len(f.baseline.Counters) > 0; goOn; goOn = await.Pause(f.ctx, trafficPoll) == nil {
		show(f.grader.Traffic(f.ctx, f.baseline))
	}
}

// OnChange calls notify whenever any command starts, resets or stops a lab, writes progress or hears from the class, and when a new day begins.
func (s *School) OnChange(ctx context.Context, notify func()) {
	state := func() string {
		return stamp(s.labPath(recordName), s.progressPath(), s.classPath(noticeFile), s.classPath(outboxDir)) + s.Now().Format(time.DateOnly)
	}
	for last := state(); await.Pause(ctx, filePoll) == nil; {
		if now := state(); now != last {
			last = now
			notify()
		}
	}
}

// stamp changes with any of the files.
func stamp(files ...string) (text string) {
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			text += fmt.Sprintln(file, info.ModTime().UnixNano(), info.Size())
		}
	}
	return text
}
