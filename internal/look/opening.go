package look

import (
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/internal/study"
)

// An Opening is the screen at which the TUI starts. The zero value is the course's home.
type Opening struct {
	Simulator string
	Start     school.Request // if it has a lab
	Interview *study.Options
	Board     *protocol.Client // an instructor's
	Watch     int              // the seat whose screen the board opens at
	Seat      bool             // this is a hosted seat, whose screen the instructor may watch
	Review    bool
	Chapter   string // that a review is of; empty for all that is due
}
