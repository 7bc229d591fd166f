package shell

import (
	"context"
	"maps"
	"slices"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// onExit is the number of the EXIT trap.
const onExit proc.Signal = 0

func trappable() []proc.Signal {
	return []proc.Signal{onExit, proc.SIGHUP, proc.SIGINT, proc.SIGQUIT, proc.SIGUSR1, proc.SIGUSR2, proc.SIGTERM}
}

func (s *shell) trap(_ context.Context, args []string) (int, error) {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		var lines string
		for _, signal := range slices.Sorted(maps.Keys(s.traps)) {
			lines += "trap -- " + quote(s.traps[signal]) + " " + signal.String() + "\n"
		}
		return s.print(lines)
	}
	action := "-"
	if len(args) > 1 {
		action = args[0]
		args = args[1:]
	}
	status := 0
	for _, name := range args {
		signal, ok := proc.ParseSignal(name)
		if ok && slices.Contains(trappable(), signal) {
			s.setTrap(signal, action)
		} else if signal != proc.SIGKILL { // As in ash, that one is taken and never runs.
			status = s.fail(1, "trap: "+name+": invalid signal specification")
		}
	}
	return status, nil
}

func (s *shell) setTrap(signal proc.Signal, action string) {
	to := s.signals
	s.traps[signal] = action
	switch action {
	case "":
		to = make(chan proc.Signal) // Nothing listens, so the signal is dropped.
	case "-":
		delete(s.traps, signal)
		to = nil
		if signal == proc.SIGINT {
			to = s.interrupts
		}
	}
	// A subshell has no PID that a signal could be sent to.
	if !s.isSubshell && signal != onExit {
		s.p.Catch(to, signal)
	}
}

// unignoredSignals are those that exec resets.
func (s *shell) unignoredSignals() []proc.Signal {
	var signals []proc.Signal
	for _, signal := range trappable() {
		if action, trapped := s.traps[signal]; signal != onExit && (!trapped || action != "") {
			signals = append(signals, signal)
		}
	}
	return signals
}

func (s *shell) runPendingTraps(ctx context.Context) error {
	for !s.inTrap && len(s.signals) > 0 {
		signal := <-s.signals
		if err := s.runTrap(ctx, s.traps[signal]); err != nil {
			return err
		}
	}
	return nil
}

// interruptedBy ends a builtin that a signal found waiting.
func (s *shell) interruptedBy(ctx context.Context, signal proc.Signal) (int, error) {
	s.status = proc.Killed(signal)
	return proc.Killed(signal), s.runTrap(ctx, s.traps[signal])
}

// runTrap leaves $? as it was.
func (s *shell) runTrap(ctx context.Context, action string) error {
	status := s.status
	inTrap := s.inTrap
	s.inTrap = true
	_, err := s.eval(ctx, []string{action})
	s.status = status
	s.inTrap = inTrap
	return err
}
