package school

import "fmt"

// A Mistake is an error that the user can put right by asking for something
// else. Any other error is the fault of the cluster or the machine.
type Mistake struct{ Err error }

func (m Mistake) Error() string { return m.Err.Error() }
func (m Mistake) Unwrap() error { return m.Err }

func mistakef(format string, args ...any) error { return Mistake{fmt.Errorf(format, args...)} }

// ErrNoLab is the answer to whatever needs a running lab.
var ErrNoLab = mistakef("no lab is running; `podschool list` shows the labs, and `podschool start LAB` starts one")

// An Occupied error means that a start would discard the work in another lab.
type Occupied struct{ Lab string }

func (o Occupied) Error() string {
	return fmt.Sprintf("%s is running, and a new start would discard your work in it; run `podschool stop` first, or add --yes", o.Lab)
}
