// Package helm runs the real Helm, linked in, against one lab's cluster and no other.
//
// Helm reads its environment as the program loads, so it always gets a process of its own.
package helm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	helmcmd "helm.sh/helm/v4/pkg/cmd"
	"helm.sh/helm/v4/pkg/kube"

	"github.com/podschool/podschool/internal/kubectl"
	"github.com/podschool/podschool/internal/memlimit"
	"github.com/podschool/podschool/internal/selfexec"
)

const (
	unconfinedName = "podschool-helm"
	confinedName   = "podschool-confined-helm"
)

// SettingsDir has Helm's settings and cache, beside the cluster's kubeconfig.
const SettingsDir = "helm"

// keptVariables are those of Helm's that name neither a cluster nor a folder.
var keptVariables = strings.Fields("HELM_COLOR HELM_DEBUG HELM_MAX_HISTORY HELM_NAMESPACE")

// clusterDir is the folder of the cluster that a kubeconfig, or a link to one, belongs to.
func clusterDir(kubeconfig string) (string, error) {
	file, err := filepath.EvalSymlinks(kubeconfig)
	return filepath.Dir(file), err
}

// environment puts Helm's settings and cache in the cluster's folder, so that each lab starts without the last one's repositories.
func environment(kubeconfig string) ([]string, error) {
	dir, err := clusterDir(kubeconfig)
	if err != nil {
		return nil, err
	}
	return []string{
		"KUBECONFIG=" + kubeconfig,
		"KUBECACHEDIR=" + kubectl.CacheDir(kubeconfig),
		"HELM_CACHE_HOME=" + filepath.Join(dir, SettingsDir, "cache"),
		"HELM_CONFIG_HOME=" + filepath.Join(dir, SettingsDir, "config"),
		"HELM_DATA_HOME=" + filepath.Join(dir, SettingsDir, "data"),
	}, nil
}

// Exec has Helm take this process's place. It returns only if that fails. The program must call Main at its start.
func Exec(kubeconfig string, args []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	own, err := environment(kubeconfig)
	if err != nil {
		return err
	}
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return strings.HasPrefix(name, "KUBE") || strings.HasPrefix(name, "HELM_") && !slices.Contains(keptVariables, name)
	})
	return syscall.Exec(self, append([]string{unconfinedName}, args...), append(inherited, own...))
}

// Confined runs Helm for a lab's script, as an exec handler of its shell. It can reach only the lab's cluster
// and its chart repository, and read only files under dir.
func Confined(ctx context.Context, kubeconfig, dir string, args []string) error {
	return runSubprocess(ctx, confinedName, kubeconfig, dir, args)
}

// Unconfined is Confined without the limits on commands and flags, for podschool's own use.
func Unconfined(ctx context.Context, kubeconfig, dir string, args []string) error {
	return runSubprocess(ctx, unconfinedName, kubeconfig, dir, args)
}

func runSubprocess(ctx context.Context, name, kubeconfig, dir string, args []string) error {
	env, err := environment(kubeconfig)
	if err != nil {
		return err
	}
	return selfexec.Run(ctx, name, dir, append(env, "HOME="+dir, "TMPDIR="+filepath.Dir(kubeconfig)), args)
}

// Main runs Helm and exits if this package started this process. Otherwise it returns at once.
func Main() {
	var err error
	switch os.Args[0] {
	case unconfinedName:
		err = execute(refuseOtherClusters, true)
	case confinedName:
		memlimit.Enforce()
		err = execute(confine, false)
	default:
		return
	}
	if failure, hasCode := errors.AsType[helmcmd.CommandError](err); hasCode {
		os.Exit(failure.ExitCode)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "Error:", err)
		os.Exit(1)
	}
	os.Exit(0)
}

// execute runs Helm if guard accepts the command as Helm itself parsed it.
func execute(guard func(*cobra.Command, []string) error, hasInternet bool) error {
	os.Args[0] = "helm"
	kube.ManagedFieldsManager = "helm"
	dir, err := clusterDir(os.Getenv("KUBECONFIG"))
	if err != nil {
		return err
	}
	if err := serveRepository(dir, hasInternet); err != nil {
		return err
	}
	root, err := helmcmd.NewRootCmd(os.Stdout, os.Args[1:], helmcmd.SetupLogging)
	if err != nil {
		return err
	}
	cobra.EnableTraverseRunHooks = true // so that no subcommand's own hook hides the guard
	root.PersistentPreRunE = guard
	root.SilenceErrors = true
	return root.Execute()
}

func refuseOtherClusters(command *cobra.Command, _ []string) error {
	for _, name := range []string{"kubeconfig", "kube-apiserver"} {
		if command.Root().PersistentFlags().Changed(name) {
			return fmt.Errorf("--%s is refused: this helm reaches only the lab's cluster", name)
		}
	}
	return nil
}
