// Package cli is podschool's command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/klog/v2"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/school"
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
	TUI      func(context.Context, *school.School, look.Opening) error
}

type app struct {
	Program
	course func() (*school.Course, error)
	// parsed is set once the arguments are accepted: an error before that is one of usage.
	parsed bool
}

// Run carries out the process's arguments, and returns its exit code.
func Run(program Program) int {
	// Signals stay caught to the end, so that a second Ctrl-C cannot cut the clean-up short.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	a := &app{Program: program, course: sync.OnceValues(func() (*school.Course, error) { return school.LoadCourse(program.Content) })}
	command, err := a.root().ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	code, message := atFault, err.Error()
	if _, mistake := errors.AsType[school.Mistake](err); mistake {
		code = wrongUsage
	} else if !a.parsed {
		code, message = wrongUsage, fmt.Sprintf("%s\nSee `%s --help`.", message, command.CommandPath())
	} else if ctx.Err() != nil {
		code, message = interrupted, "interrupted"
	}
	fmt.Fprintln(os.Stderr, "podschool:", plain.Text(message))
	return int(code)
}

func (a *app) root() *cobra.Command {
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
		SilenceErrors: true, SilenceUsage: true, Version: versions(),
	}
	root.SetVersionTemplate("{{.Version}}\n")
	pflag.CommandLine = pflag.NewFlagSet("", pflag.ContinueOnError) // Cobra would offer the flags that Kubernetes' packages put there.
	root.RunE = a.inSchool(func(ctx context.Context, s *school.School, _ []string) error {
		if interactive() {
			return a.TUI(ctx, s, look.Opening{})
		}
		outline, err := s.Outline(ctx)
		if err != nil {
			return err
		}
		return show(append(outlineText(outline), strings.TrimSpace(root.UsageString()))...)
	})
	cobra.EnableCommandSorting = false
	root.AddCommand(a.list(), a.read(), a.sim(), a.start(), a.playground(), a.kubectl(), a.shell(), a.env(), a.check(), a.answer(), a.why(), a.hint(), a.solution(),
		a.node(), a.reset(), a.stop(), a.status(), a.interview(), a.review(), a.plan(), a.progress(), a.class(), a.pack(), a.doctor(), a.prefetch(), a.verify(), a.clean(), a.version(), a.prepare())
	return root
}

// Commands is the tree of commands, for the manual.
func Commands() *cobra.Command { return new(app).root() }

type runner = func(*cobra.Command, []string) error

func (a *app) inHome(run func(context.Context, *school.Home, []string) error) runner {
	return func(command *cobra.Command, args []string) error {
		a.parsed = true
		home, err := school.OpenHome(a.Embedded)
		if err != nil {
			return err
		}
		return run(command.Context(), home, args)
	}
}

func (a *app) inSchool(run func(context.Context, *school.School, []string) error) runner {
	return a.inHome(func(ctx context.Context, home *school.Home, args []string) error {
		klog.SetLogger(logr.Discard()) // client-go would print each request that is cut short, among podschool's own messages.
		course, err := a.course()
		if err != nil {
			return err
		}
		s, err := home.Open(ctx, course)
		if err != nil {
			return err
		}
		defer s.Close()
		return run(ctx, s, args)
	})
}
