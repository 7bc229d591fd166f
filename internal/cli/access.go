package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/kubectl"
)

func (c *cli) kubectl() *cobra.Command {
	return &cobra.Command{
		Use: "kubectl ARGS...", Short: "Run the real kubectl against the running lab",
		Long:               "This is kubectl itself, aimed at the running lab. Your own kubeconfig is never read or written.\nWhile a lab runs, `podschool kubectl --help` is kubectl's own help.",
		Example:            "  podschool kubectl get pods --all-namespaces",
		DisableFlagParsing: true,
		RunE: func(command *cobra.Command, args []string) error {
			return c.withBase(func(_ context.Context, base *app.Base, _ []string) error {
				kubeconfig, err := base.Workspace.Kubeconfig()
				if err == nil {
					signal.Reset() // Ctrl-C must end a watch.
					kubectl.Run(kubeconfig, args)
				}
				if len(args) == 1 && (args[0] == "--help" || args[0] == "-h") {
					return command.Help()
				}
				return err
			})(command, args)
		},
	}
}

func (c *cli) shell() *cobra.Command {
	return &cobra.Command{
		Use: "shell", Short: "Open your shell, wired to the running lab", Args: cobra.NoArgs,
		Long:    "Shell opens $SHELL among the lab's files, with kubectl, k and podschool on its PATH.",
		Example: "  podschool shell",
		RunE: c.withBase(func(_ context.Context, base *app.Base, _ []string) error {
			shell, err := base.Workspace.Shell("This shell reaches the lab's cluster. Try: podschool check. To leave: exit.")
			if err != nil {
				return err
			}
			// The shell takes this process's place, and so its signals and its exit code.
			err = errors.Join(shell.Err, os.Chdir(shell.Dir))
			if err == nil {
				err = syscall.Exec(shell.Path, shell.Args, shell.Environ())
			}
			return fmt.Errorf("%s does not start: %w; set SHELL to one that does", shell.Args[0], err)
		}),
	}
}

func (c *cli) env() *cobra.Command {
	return &cobra.Command{
		Use: "env", Short: "Print the exports that wire your own shell, k9s or helm to the lab", Args: cobra.NoArgs,
		Example: "  eval \"$(podschool env)\"\n  podschool env | source    # fish",
		RunE: c.withBase(func(_ context.Context, base *app.Base, _ []string) error {
			exports, err := base.Workspace.Exports()
			if err != nil {
				return err
			}
			_, err = fmt.Print(exports)
			return err
		}),
	}
}
