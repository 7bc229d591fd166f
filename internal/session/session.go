// Package session is the running lab: its start, check, hints, reset and stop, its files and its shell.
// It tells the rest of podschool what happens through Events, and knows neither the progress nor the class.
package session

import (
	"context"
	"time"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/sandbox"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// ErrNoLab is the answer to whatever needs a running lab.
var ErrNoLab = usererr.Errorf("no lab is running; `podschool list` shows the labs, and `podschool start LAB` starts one")

// A Workspace is the running lab's place in a home: its record, its cluster and its files.
// It needs neither the config nor the progress file, so a lab can be stopped whatever is wrong with those.
type Workspace struct {
	Events Events

	home      home.Home
	providers *providers.Set
	sandbox   sandbox.Sandbox // empty, except in a hosted seat
}

// NewWorkspace returns a Workspace that nobody listens to yet.
func NewWorkspace(h home.Home, set *providers.Set) *Workspace {
	return &Workspace{home: h, providers: set, sandbox: sandbox.OfSeat()}
}

// A Session is a Workspace in which labs can be started and graded.
type Session struct {
	*Workspace
	course  *course.Course
	history History
	rules   Rules
}

// New returns a Session. Any number of commands may have one on the same home.
func New(workspace *Workspace, c *course.Course, history History, rules Rules) *Session {
	return &Session{Workspace: workspace, course: c, history: history, rules: rules}
}

// A Run identifies a lab that was started. It stays the same through resets.
type Run struct {
	Lab      string // its key: an id, or a folder's absolute path
	Variant  string
	Cluster  string
	Attempt  int64  // zero in a playground, and until the lab is first ready
	Incident string // the step of an interview that it is, or empty
}

// History has the learner's attempts at labs.
type History interface {
	// Begin adds an attempt, and returns its id.
	Begin(ctx context.Context, run Run) (int64, error)
	// Attempt returns the zero value if it does not know the run.
	Attempt(ctx context.Context, run Run) (Attempt, error)
	// Tries counts the attempts at each variant of a lab.
	Tries(ctx context.Context, lab string) (map[string]int, error)
	// HasSeenCause is true once the learner has been shown a planted cause, in any lab.
	HasSeenCause(ctx context.Context) (bool, error)
}

// An Attempt is what has come of a Run so far.
type Attempt struct {
	ID        int64
	StartedAt time.Time
	Passed    bool
	Hints     []string // the objective of each hint, in the order in which they were taken

	PassedAt    time.Time
	HintsToPass int
	CauseSeen   bool
	Solution    bool
}

// Rules are what an instructor has decided about a lab.
type Rules interface {
	// Variant is the variant to start, or empty if any will do.
	Variant(ctx context.Context, lab *labs.Lab) string
	AllowHint(ctx context.Context, run Run) error
	AllowSolution(ctx context.Context, run Run) error
}
