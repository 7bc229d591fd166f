package shell

import (
	"fmt"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// On the embedded cluster a script spends the learner's real memory, so all that can grow is bounded.
const (
	maxMemory         = proc.MaxRead // for all variables, for one expansion, and for one command substitution
	maxNesting        = 200          // of calls, eval, source and exec, and of the syntax of one command
	maxSubshells      = 64           // at once
	maxCommandLine    = 256 << 10    // bytes of one command, with its continuation lines
	maxPattern        = 4 << 10      // bytes
	maxParserFrames   = 20_000       // of the Go stack, which is far more than maxNesting needs
	maxFinishedJobs   = 256          // that wait remembers
	maxPendingSignals = 16
	maxFiles          = 10

	stringCost = 32 // what a variable or a field counts for, besides its text
	syntaxCost = 8  // what a byte counts for once it is parsed
)

// A limit is the error of going past one.
type limit string

func (l limit) Error() string { return string(l) }

const (
	errMemory    limit = "out of memory"
	errNesting   limit = "nested too deeply"
	errSubshells limit = "can't fork: Resource temporarily unavailable"
)

// A budget counts bytes up to maxMemory.
type budget struct{ used int }

func (b *budget) spend(bytes int) error {
	if bytes > 0 && b.used+bytes > maxMemory {
		return errMemory
	}
	b.used += bytes
	return nil
}

// during spends bytes for as long as run takes.
func (b *budget) during(bytes int, run func() error) error {
	if err := b.spend(bytes); err != nil {
		return err
	}
	defer func() { b.used -= bytes }()
	return run()
}

func costOf(texts ...string) int {
	var bytes int
	for _, text := range texts {
		bytes += len(text) + stringCost
	}
	return bytes
}

// nested runs one level deeper, while the shell holds on to some bytes.
func (s *shell) nested(bytes int, run func() error) error {
	if s.depth >= maxNesting {
		return errNesting
	}
	s.depth++
	defer func() { s.depth-- }()
	return s.during(bytes, run)
}

// recovered turns a panic into an error, since in a goroutine it would end every pod.
func recovered(run func() error) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("panic: %v", problem)
		}
	}()
	return run()
}
