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
	if columns, _, err := term.GetSize(os.Stdout.Fd()); err == nil && columns > 0 {
		return min(columns, maxWidth)
	}
	return defaultWidth
}

// show prints paragraphs, with as much colour as stdout takes.
func show(paragraphs ...string) error {
	_, err := lipgloss.Println(strings.Join(paragraphs, "\n\n"))
	return err
}

func showMarkdown(markdown string, after ...string) error {
	dark := !interactive() || lipgloss.HasDarkBackground(os.Stdin, os.Stdout)
	rendered, err := lessons.Render(markdown, width(), dark)
	if err != nil {
		return err
	}
	return show(append([]string{rendered}, after...)...)
}

func showJSON[T any](value T) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		_, err = fmt.Println(plain.JSON(string(text)))
	}
	return err
}

// say reports a step on stderr, which leaves stdout to the result.
func say(step string) { tell(theme.Faint.Render("• " + plain.Line(step))) }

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

// keyboard is shared, since it may have read ahead.
var keyboard = bufio.NewReader(os.Stdin)

// prompt returns nothing after Ctrl-C, or at the end of the input.
func prompt(ctx context.Context, question string) string {
	fmt.Fprint(os.Stderr, question)
	answer := make(chan string, 1)
	go func() {
		line, _ := keyboard.ReadString('\n')
		answer <- strings.TrimSpace(line)
	}()
	select {
	case line := <-answer:
		return line
	case <-ctx.Done():
		return ""
	}
}

// A step is a command to run next, with what it does.
type step struct{ command, purpose string }

func nextSteps(steps ...step) string {
	var lines []string
	for _, s := range steps {
		lines = append(lines, fmt.Sprintf("  %s %s", theme.Accent.Render(fmt.Sprintf("%-19s", s.command)), s.purpose))
	}
	return strings.Join(lines, "\n")
}
