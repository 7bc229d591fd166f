package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/term"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/lessons"
)

const (
	defaultWidth = 80
	maxWidth     = 100
)

func isTerminal(file *os.File) bool { return term.IsTerminal(file.Fd()) }

// interactive is true where there can be a screen.
func interactive() bool { return isTerminal(os.Stdin) && isTerminal(os.Stdout) }

func width() int {
	columns, _, err := term.GetSize(os.Stdout.Fd())
	if err != nil || columns <= 0 {
		return defaultWidth
	}
	return min(columns, maxWidth)
}

// show prints paragraphs, with as much colour as stdout takes.
func show(paragraphs ...string) error {
	_, err := lipgloss.Println(strings.Join(paragraphs, "\n\n"))
	return err
}

func showMarkdown(markdown string, after ...string) error {
	dark := !interactive() || lipgloss.HasDarkBackground(os.Stdin, os.Stdout)
	rendered, err := lessons.Render(markdown, min(width(), lessons.ReadableWidth), dark)
	if err != nil {
		return err
	}
	return show(append([]string{rendered}, after...)...)
}

func showJSON[T any](value T) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Println(plain.JSON(string(text)))
	return err
}

// say reports a step on stderr, which leaves stdout to the result.
func say(step string) { tell(theme.Faint.Render("• " + plain.Line(step))) }

func warn(text string) {
	// A style would pad each of several lines to the longest.
	for line := range strings.SplitSeq(text, "\n") {
		tell(theme.Warning.Render(line))
	}
}

// tell is show, on stderr.
func tell(text string) { _, _ = lipgloss.Fprintln(os.Stderr, text) }

// confirm takes anything but a yes for a no.
func confirm(ctx context.Context, question string) bool {
	answer := strings.ToLower(prompt(ctx, question+" [y/N] "))
	return answer == "y" || answer == "yes"
}

// confirmDeletion asks, unless the user has agreed with --yes.
func confirmDeletion(ctx context.Context, agreed bool, question string) error {
	if agreed {
		return nil
	}
	confirmed := confirm(ctx, question)
	if !confirmed {
		return usererr.Errorf("nothing was deleted; answer yes, or add --yes")
	}
	return nil
}

// asker returns nil if there is nobody to ask.
func asker(ctx context.Context) func(question string) bool {
	if !isTerminal(os.Stdin) || !isTerminal(os.Stderr) {
		return nil
	}
	return func(question string) bool { return confirm(ctx, plain.Line(question)) }
}

// stdin is shared, since it may have read ahead.
var stdin = bufio.NewReader(os.Stdin)

// prompt returns nothing after Ctrl-C, or at the end of the input.
func prompt(ctx context.Context, question string) string {
	fmt.Fprint(os.Stderr, question)
	line, _ := await.Call(ctx, func() (string, error) { return stdin.ReadString('\n') })
	return strings.TrimSpace(line)
}

// A step is a command to run next, with what it does.
type step struct{ command, purpose string }

func nextSteps(steps ...step) string {
	column := 19
	for _, s := range steps {
		column = max(column, len(s.command))
	}
	var lines []string
	for _, s := range steps {
		command := theme.Accent.Render(fmt.Sprintf("%-*s", column, s.command))
		lines = append(lines, "  "+command+" "+s.purpose)
	}
	return strings.Join(lines, "\n")
}
