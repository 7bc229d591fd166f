package app

import (
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study/interview"
)

// A StartScreen is where the command line asks the TUI to open. The zero value is the course's home.
type StartScreen struct {
	Simulator string
	Start     session.Request // if it has a lab
	Interview *interview.Options
	Board     *protocol.Client // an instructor's
	Watch     int              // the seat whose screen the board opens at
	Seat      bool             // this is a hosted seat, whose screen the instructor may watch
	Review    bool
	Chapter   string // that a review is of; empty for all that is due
}
