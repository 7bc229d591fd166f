// Package kubectl runs the real kubectl, linked in, against one lab's cluster and no other.
package kubectl

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"k8s.io/component-base/cli"
	"k8s.io/kubectl/pkg/cmd"
	"k8s.io/kubectl/pkg/cmd/util"

	_ "github.com/podschool/podschool/internal/kubeversion" // for kubectl version
)

// Run becomes kubectl: it takes over the process's arguments and environment, and exits.
func Run(kubeconfig string, args []string) {
	os.Args = append([]string{"kubectl"}, args...)
	util.CheckErr(errors.Join(
		os.Setenv("KUBECONFIG", kubeconfig),
		os.Setenv("KUBECACHEDIR", CacheDir(kubeconfig)),
		// kubectl falls back to these when a kubeconfig has no current context.
		os.Unsetenv("KUBERNETES_MASTER"), os.Unsetenv("KUBERNETES_SERVICE_HOST"),
	))
	execute(cmd.NewDefaultKubectlCommand(), func(command *cobra.Command, _ []string) error {
		for _, name := range []string{"kubeconfig", "server"} {
			if command.Root().PersistentFlags().Changed(name) {
				return fmt.Errorf("--%s is refused: this kubectl reaches only the lab's cluster", name)
			}
		}
		return nil
	})
}

// CacheDir is where kubectl keeps what it has discovered of the cluster.
func CacheDir(kubeconfig string) string {
	return filepath.Join(filepath.Dir(kubeconfig), "kubectl-cache")
}

// execute runs kubectl if guard accepts the command as kubectl itself parsed it.
func execute(root *cobra.Command, guard func(*cobra.Command, []string) error) {
	prepare := root.PersistentPreRunE
	cobra.EnableTraverseRunHooks = true // so that no subcommand's own hook hides the guard
	root.PersistentPreRunE = func(command *cobra.Command, args []string) error {
		if err := guard(command, args); err != nil {
			return err
		}
		return prepare(command, args)
	}
	util.CheckErr(cli.RunNoErrOutput(root))
	os.Exit(0)
}
