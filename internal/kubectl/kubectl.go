// Package kubectl runs the real kubectl, linked in, against one lab's cluster and no other.
package kubectl

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"k8s.io/component-base/cli"
	"k8s.io/kubectl/pkg/cmd"
	"k8s.io/kubectl/pkg/cmd/util"

	_ "github.com/podschool/podschool/internal/kubeversion" // for kubectl version
)

// Run runs kubectl in this process, and exits. It replaces the process's arguments and changes its environment.
func Run(kubeconfig string, args []string) {
	os.Args = append([]string{"kubectl"}, args...)
	util.CheckErr(os.Setenv("KUBECONFIG", kubeconfig))
	util.CheckErr(os.Setenv("KUBECACHEDIR", CacheDir(kubeconfig)))
	// kubectl falls back to these when a kubeconfig has no current context.
	util.CheckErr(os.Unsetenv("KUBERNETES_MASTER"))
	util.CheckErr(os.Unsetenv("KUBERNETES_SERVICE_HOST"))
	execute(cmd.NewDefaultKubectlCommand(), func(command *cobra.Command, _ []string) error {
		for _, name := range []string{"kubeconfig", "server"} {
			if command.Root().PersistentFlags().Changed(name) {
				return fmt.Errorf("--%s is refused: this kubectl reaches only the lab's cluster", name)
			}
		}
		return nil
	})
}

// CacheDir returns the folder of kubectl's discovery cache for a kubeconfig.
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
