// Package cli is podschool's command line: its flags, and what it prints.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/sandbox"
	"github.com/podschool/podschool/internal/usererr"
)

// An exitCode is an error whose message has been printed already.
type exitCode int

const (
	notPassed   exitCode = 1
	wrongUsage  exitCode = 2
	atFault     exitCode = 3
	interrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

// A Program is what the main package wires together.
type Program struct {
	Content  fs.FS
	Embedded cluster.Provider
	TUI      func(context.Context, *app.App, app.StartScreen) error
}

// cli builds the commands.
type cli struct {
	Program
	// parsed is set once the arguments are accepted: an error before that is one of usage.
	parsed bool
}

// Run carries out the process's arguments, and returns its exit code.
func Run(program Program) int {
	// Signals stay caught to the end, so that a second Ctrl-C cannot cut the clean-up short.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	c := &cli{Program: program}
	root := c.root()
	if sandbox.WasAsked() {
		root.PersistentPreRunE = allowFromSandbox
	} else if box := sandbox.OfShell(); box != "" && !runsInSandbox(os.Args[1:]) {
		root = c.relayTo(box)
	}
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	code := atFault
	message := err.Error()
	switch {
	case usererr.Is(err):
		code = wrongUsage
	case !c.parsed:
		code = wrongUsage
		message += fmt.Sprintf("\nSee `%s --help`.", command.CommandPath())
	case ctx.Err() != nil:
		code = interrupted
		message = "interrupted"
	}
	fmt.Fprintln(os.Stderr, "podschool:", plain.Text(message))
	return int(code)
}

func (c *cli) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "podschool",
		Short: "Learn Kubernetes by fixing real clusters",
		Long: `podschool is a Kubernetes course with graded labs. With no command, it opens the course.

Exit codes: 0 done or passed, 1 not passed, 2 wrong usage or input, 3 the cluster or the machine is at fault.`,
		Example: `  podschool
  podschool read namespaces
  podschool start stuck-namespace
  podschool kubectl get namespaces
  podschool check`,
		SilenceErrors: true,
		SilenceUsage:  true,
		Version:       versions(),
	}
	root.SetVersionTemplate("{{.Version}}\n")
	pflag.CommandLine = pflag.NewFlagSet("", pflag.ContinueOnError) // Cobra would offer the flags that Kubernetes' packages put there.
	root.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		if interactive() {
			return c.TUI(ctx, a, app.StartScreen{})
		}
		outline, err := a.Study.Outline(ctx)
		if err != nil {
			return err
		}
		return show(append(outlineText(outline), strings.TrimSpace(root.UsageString()))...)
	})
	cobra.EnableCommandSorting = false
	root.AddCommand(
		c.list(), c.read(), c.search(), c.sim(),
		c.start(), c.incident(), c.playground(), c.kubectl(), c.helm(), c.shell(), c.env(),
		c.check(), c.answer(), c.why(), c.hint(), c.solution(),
		c.node(), c.resume(), c.reset(), c.stop(), c.status(),
		c.exam(), c.practice(), c.interview(), c.review(), c.plan(), c.progress(), c.notes(),
		c.class(), c.pack(),
		c.doctor(), c.prefetch(), c.verify(), c.clean(), c.version(), c.prepare(),
	)
	return root
}

// Commands is the tree of commands, for the manual.
func Commands() *cobra.Command { return new(cli).root() }
