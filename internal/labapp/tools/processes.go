package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// ps ignores its arguments, as busybox does with "aux" and "-ef".
func ps(_ context.Context, c *call) error {
	processes, err := c.List()
	if err != nil {
		return err
	}
	users, lines := c.accounts(passwdFile), []string{"PID   USER     COMMAND"}
	for _, process := range processes {
		command := strings.ReplaceAll(strings.Join(process.Args, " "), "\n", " ")
		lines = append(lines, fmt.Sprintf("%5d %-8.8s %s", process.PID, users.name(process.UID), command))
	}
	return c.printLines(lines)
}

// signalNames are Linux's, by number, whatever the host is.
func signalNames() []string {
	return strings.Fields(`EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM
		STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH POLL PWR SYS`)
}

func parseSignal(text string) (syscall.Signal, error) {
	names := signalNames()
	number, err := strconv.Atoi(text)
	if err != nil {
		number = slices.Index(names, strings.TrimPrefix(strings.ToUpper(text), "SIG"))
	}
	if number < 0 || number >= len(names) {
		return 0, fmt.Errorf("bad signal name '%s'", text)
	}
	return syscall.Signal(number), nil
}

// kill reads its own flags, since any signal is one.
func kill(_ context.Context, c *call) error {
	args, name := c.Args[1:], "TERM"
	switch {
	case len(args) > 0 && args[0] == "-l":
		return c.listSignals(args[1:])
	case len(args) > 1 && args[0] == "-s":
		name, args = args[1], args[2:]
	case len(args) > 0 && strings.HasPrefix(args[0], "-"):
		name, args = args[0][1:], args[1:]
	}
	signal, err := parseSignal(name)
	if err != nil {
		return err
	} else if len(args) == 0 {
		return errors.New("you need to specify whom to kill")
	}
	for _, arg := range args {
		if pid, err := strconv.ParseInt(arg, 10, 32); err != nil {
			c.fail(invalidNumber(arg).Error())
		} else if err := c.Signal(int(pid), signal); err != nil {
			c.failOn("can't kill pid "+arg, err)
		}
	}
	return nil
}

func (c *call) listSignals(wanted []string) error {
	names := signalNames()
	var lines []string
	for number := 1; number < len(names) && len(wanted) == 0; number++ {
		lines = append(lines, fmt.Sprintf("%2d) %s", number, names[number]))
	}
	for _, text := range wanted {
		if code, err := strconv.Atoi(text); err == nil && code > 128 { // The exit code of a killed process.
			text = strconv.Itoa(code - 128)
		}
		signal, err := parseSignal(text)
		if err != nil {
			return fmt.Errorf("unknown signal '%s'", text)
		} else if isDigits(text) {
			lines = append(lines, names[signal])
		} else {
			lines = append(lines, strconv.Itoa(int(signal)))
		}
	}
	return c.printLines(lines)
}
