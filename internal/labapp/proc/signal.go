package proc

import (
	"slices"
	"strconv"
	"strings"
)

// A Signal has Linux's number on every host. Package syscall has the host's, and those of macOS differ.
type Signal int

// The signals that a program or the runtime treats specially.
const (
	SIGHUP   Signal = 1
	SIGINT   Signal = 2
	SIGQUIT  Signal = 3
	SIGKILL  Signal = 9
	SIGUSR1  Signal = 10
	SIGUSR2  Signal = 12
	SIGPIPE  Signal = 13
	SIGTERM  Signal = 15
	SIGCHLD  Signal = 17
	SIGCONT  Signal = 18
	SIGSTOP  Signal = 19
	SIGTSTP  Signal = 20
	SIGURG   Signal = 23
	SIGWINCH Signal = 28

	LastSignal Signal = 31
)

// signalNames are by number. In a shell, 0 is EXIT.
func signalNames() []string {
	return strings.Fields(`EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM
		STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH POLL PWR SYS`)
}

// String is the name without SIG.
func (s Signal) String() string {
	if s < 0 || s > LastSignal {
		return strconv.Itoa(int(s))
	}
	return signalNames()[s]
}

// ParseSignal takes a number, or a name in any case, with or without SIG.
func ParseSignal(text string) (Signal, bool) {
	number, err := strconv.Atoi(text)
	if err != nil {
		number = slices.Index(signalNames(), strings.TrimPrefix(strings.ToUpper(text), "SIG"))
	}
	return Signal(number), number >= 0 && number <= int(LastSignal)
}
