package cli

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/helm"
	"github.com/podschool/podschool/internal/kubectl"
	"github.com/podschool/podschool/internal/labshell"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/sandbox"
)

// A runningLab is what a shell and its programs need of one.
type runningLab interface {
	ShellSetup() (labshell.Setup, error)
	Problem(context.Context) error
}

// withLab opens no home in a seat's sandbox, where only the seat knows the lab.
func (c *cli) withLab(run func(ctx context.Context, lab runningLab, args []string) error) runE {
	box := sandbox.OfShell()
	if box == "" {
		return c.withBase(func(ctx context.Context, base *app.Base, args []string) error {
			return run(ctx, base.Workspace, args)
		})
	}
	return func(command *cobra.Command, args []string) error {
		c.parsed = true
		lab, err := box.Lab(command.Context())
		if err != nil {
			return err
		}
		return run(command.Context(), seatsLab{box, lab}, args)
	}
}

func (c *cli) kubectl() *cobra.Command {
	command := &cobra.Command{
		Use:     "kubectl ARGS...",
		Short:   "Run the real kubectl against the running lab",
		Long:    "This is kubectl itself, aimed at the running lab. Your own kubeconfig is never read or written.\nWhile a lab runs, `podschool kubectl --help` is kubectl's own help.",
		Example: "  podschool kubectl get pods --all-namespaces",
	}
	return c.linkedProgram(command, func(kubeconfig string, args []string) error {
		signal.Reset()                // Ctrl-C must end a watch.
		kubectl.Run(kubeconfig, args) // It exits the process.
		return nil
	})
}

func (c *cli) helm() *cobra.Command {
	command := &cobra.Command{
		Use:   "helm ARGS...",
		Short: "Run the real Helm against the running lab",
		Long: "This is Helm itself, aimed at the running lab. Its settings and its cache are the lab's own.\n" +
			"A lab's charts are in the repository " + helm.RepositoryURL + ", which needs no network.\n" +
			"While a lab runs, `podschool helm --help` is Helm's own help.",
		Example: "  podschool helm create shop\n  podschool helm install shop ./shop --wait",
	}
	return c.linkedProgram(command, helm.Exec)
}

// linkedProgram makes a command hand all its arguments to a program, which run aims at the lab.
func (c *cli) linkedProgram(command *cobra.Command, run func(kubeconfig string, args []string) error) *cobra.Command {
	command.DisableFlagParsing = true
	command.RunE = c.withLab(func(ctx context.Context, lab runningLab, args []string) error {
		setup, err := lab.ShellSetup()
		if err == nil {
			// The program runs all the same, since some of its commands need no cluster.
			if problem := lab.Problem(ctx); problem != nil {
				fmt.Fprintln(os.Stderr, "podschool:", plain.Line(problem.Error()))
			}
			return run(setup.Kubeconfig, args)
		}
		if len(args) == 1 && (args[0] == "--help" || args[0] == "-h") {
			return command.Help()
		}
		return err
	})
	return command
}

func (c *cli) shell() *cobra.Command {
	return &cobra.Command{
		Use:     "shell",
		Short:   "Open your shell, wired to the running lab",
		Args:    cobra.NoArgs,
		Long:    "Shell opens $SHELL among the lab's files, with kubectl, k, helm and podschool on its PATH.",
		Example: "  podschool shell",
		RunE: c.withLab(func(_ context.Context, lab runningLab, _ []string) error {
			setup, err := lab.ShellSetup()
			if err != nil {
				return err
			}
			shell, err := setup.Command("This shell reaches the lab's cluster. Try: podschool check. To leave: exit.")
			if err != nil {
				return err
			}
			err = execInPlace(shell)
			return fmt.Errorf("%s does not start: %w; set SHELL to one that does", shell.Args[0], err)
		}),
	}
}

// execInPlace has a program take this process's place, and so its signals and its exit code. It returns only if that fails.
func execInPlace(program *exec.Cmd) error {
	if program.Err != nil {
		return program.Err
	}
	if err := os.Chdir(program.Dir); err != nil {
		return err
	}
	return syscall.Exec(program.Path, program.Args, program.Environ())
}

func (c *cli) env() *cobra.Command {
	return &cobra.Command{
		Use:     "env",
		Short:   "Print the exports that wire your own shell or k9s to the lab",
		Args:    cobra.NoArgs,
		Example: "  eval \"$(podschool env)\"\n  podschool env | source    # fish",
		RunE: c.withLab(func(_ context.Context, lab runningLab, _ []string) error {
			setup, err := lab.ShellSetup()
			if err != nil {
				return err
			}
			exports, err := setup.Exports()
			if err != nil {
				return err
			}
			_, err = fmt.Print(exports)
			return err
		}),
	}
}
