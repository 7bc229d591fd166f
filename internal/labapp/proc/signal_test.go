package proc

import "testing"

func TestSignalsHaveLinuxsNumbers(t *testing.T) {
	for name, signal := range map[string]Signal{
		"HUP": SIGHUP, "INT": SIGINT, "QUIT": SIGQUIT, "KILL": SIGKILL, "USR1": SIGUSR1, "USR2": SIGUSR2, "PIPE": SIGPIPE, "TERM": SIGTERM,
		"CHLD": SIGCHLD, "CONT": SIGCONT, "STOP": SIGSTOP, "TSTP": SIGTSTP, "URG": SIGURG, "WINCH": SIGWINCH, "SYS": LastSignal,
	} {
		parsed, ok := ParseSignal("sig" + name)
		if !ok || parsed != signal || signal.String() != name {
			t.Errorf("%s is %d as a name, and %d as a constant", name, parsed, signal)
		}
	}
	if code := Killed(SIGUSR1); code != 138 {
		t.Errorf("SIGUSR1 gives the exit code %d", code)
	}
	for _, text := range []string{"", "SIG", "-1", "32", "INFO"} {
		if _, ok := ParseSignal(text); ok {
			t.Errorf("%q is taken for a signal", text)
		}
	}
}
