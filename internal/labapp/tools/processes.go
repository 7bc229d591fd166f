package tools

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// ps ignores its arguments, as busybox does with "aux" and "-ef".
func ps(_ context.Context, c *call) error {
	processes, err := c.List()
	if err != nil {
		return err
	}
	users := c.accounts(passwdFile)
	lines := []string{"PID   USER     COMMAND"}
	for _, process := range processes {
		command := strings.ReplaceAll(strings.Join(process.Args, " "), "\n", " ")
		lines = append(lines, fmt.Sprintf("%5d %-8.8s %s", process.PID, users.name(process.UID), command))
	}
	return c.printLines(lines)
}

// kill reads its own flags, since any signal is one.
func kill(_ context.Context, c *call) error {
	args := c.Args[1:]
	name := "TERM"
	switch {
	case len(args) > 0 && args[0] == "-l":
		return c.listSignals(args[1:])
	case len(args) > 1 && args[0] == "-s":
		name = args[1]
		args = args[2:]
	case len(args) > 0 && strings.HasPrefix(args[0], "-"):
		name = args[0][1:]
		args = args[1:]
	}
	signal, ok := proc.ParseSignal(name)
	if !ok {
		return fmt.Errorf("bad signal name '%s'", name)
	}
	if len(args) == 0 {
		return errors.New("you need to specify whom to kill")
	}
	for _, arg := range args {
		pid, err := strconv.ParseInt(arg, 10, 32)
		if err != nil {
			c.fail(invalidNumber(arg).Error())
			continue
		}
		if err := c.Signal(int(pid), signal); err != nil {
			c.failOn("can't kill pid "+arg, err)
		}
	}
	return nil
}

func (c *call) listSignals(wanted []string) error {
	var lines []string
	if len(wanted) == 0 {
		for signal := proc.SIGHUP; signal <= proc.LastSignal; signal++ {
			lines = append(lines, fmt.Sprintf("%2d) %[1]s", signal))
		}
	}
	for _, text := range wanted {
		if code, err := strconv.Atoi(text); err == nil && code > 128 { // The exit code of a killed process.
			text = strconv.Itoa(code - 128)
		}
		signal, ok := proc.ParseSignal(text)
		if !ok {
			return fmt.Errorf("unknown signal '%s'", text)
		}
		if isDigits(text) {
			lines = append(lines, signal.String())
		} else {
			lines = append(lines, strconv.Itoa(int(signal)))
		}
	}
	return c.printLines(lines)
}
