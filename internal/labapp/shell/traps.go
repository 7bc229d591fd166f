package shell

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// onExit is the number of the EXIT trap.
const onExit syscall.Signal = 0

func trappable() map[syscall.Signal]string {
	return map[syscall.Signal]string{
		onExit: "EXIT", syscall.SIGHUP: "HUP", syscall.SIGINT: "INT", syscall.SIGQUIT: "QUIT",
		syscall.SIGTERM: "TERM", syscall.SIGUSR1: "USR1", syscall.SIGUSR2: "USR2",
	}
}

func parseSignal(text string) (syscall.Signal, bool) {
	for signal, name := range trappable() {
		if strings.TrimPrefix(strings.ToUpper(text), "SIG") == name || text == strconv.Itoa(int(signal)) {
			return signal, true
		}
	}
	return 0, false
}

func (s *shell) trap(_ context.Context, args []string) (status int, err error) {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		var lines string
		for _, signal := range slices.Sorted(maps.Keys(s.traps)) {
			lines += "trap -- " + quote(s.traps[signal]) + " " + trappable()[signal] + "\n"
		}
		return s.print(lines)
	}
	action := "-"
	if len(args) > 1 {
		action, args = args[0], args[1:]
	}
	for _, name := range args {
		if signal, ok := parseSignal(name); ok {
			s.setTrap(signal, action)
		} else if !slices.Contains([]string{"KILL", "SIGKILL", "9"}, name) { // As in ash, that one is taken and never runs.
			status = s.complain(1, "trap: "+name+": invalid signal specification")
		}
	}
	return status, nil
}

func (s *shell) setTrap(signal syscall.Signal, action string) {
	to := s.signals
	s.traps[signal] = action
	switch action {
	case "":
		to = make(chan syscall.Signal) // Nothing listens, so the signal is dropped.
	case "-":
		delete(s.traps, signal)
		if to = nil; signal == syscall.SIGINT {
			to = s.interrupts
		}
	}
	// A subshell has no PID that a signal could be sent to.
	if !s.isSubshell && signal != onExit {
		s.p.Catch(to, signal)
	}
}

// unignoredSignals are those that exec resets.
func (s *shell) unignoredSignals() (signals []syscall.Signal) {
	for signal := range trappable() {
		if action, trapped := s.traps[signal]; signal != onExit && (!trapped || action != "") {
			signals = append(signals, signal)
		}
	}
	return signals
}

func (s *shell) runPendingTraps(ctx context.Context) error {
	for !s.inTrap && len(s.signals) > 0 {
		if err := s.runTrap(ctx, s.traps[<-s.signals]); err != nil {
			return err
		}
	}
	return nil
}

// interruptedBy ends a builtin that a signal found waiting.
func (s *shell) interruptedBy(ctx context.Context, signal syscall.Signal) (int, error) {
	s.status = proc.Killed(signal)
	return proc.Killed(signal), s.runTrap(ctx, s.traps[signal])
}

// runTrap leaves $? as it was.
func (s *shell) runTrap(ctx context.Context, action string) error {
	status, inTrap := s.status, s.inTrap
	s.inTrap = true
	_, err := s.eval(ctx, []string{action})
	s.status, s.inTrap = status, inTrap
	return err
}
