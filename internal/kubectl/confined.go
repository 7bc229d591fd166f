package kubectl

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/kubectl/pkg/cmd"
	"mvdan.cc/sh/v3/interp"

	"github.com/podschool/podschool/internal/memlimit"
)

const (
	confinedName   = "podschool-confined-kubectl"
	unconfinedName = "podschool-kubectl"
)

// What a lab's script may use. The rest of kubectl runs programs (plugins, edit,
// diff), copies files, opens ports, or connects elsewhere.
var (
	allowedCommands = append(strings.Fields(`annotate apply autoscale cordon delete describe drain events exec expose get
		label logs patch replace run scale taint uncordon wait`), "auth can-i", "config set-context", "config use-context")
	allowedFamilies = strings.Fields(`create rollout set`)
	allowedFlags    = strings.Fields(`all all-namespaces as as-group cascade cluster cluster-ip clusterip clusterrole command container containers
		cpu current delete-emptydir-data disable-eviction dry-run env field-selector filename for force from from-literal grace-period group
		hard ignore-daemonsets ignore-not-found image keys labels limits local max max-unavailable min min-available name namespace
		no-headers now output overrides overwrite patch pod-selector port previous raw replicas requests resource resource-name restart role
		selector server-side serviceaccount subresource tail target-port tcp timeout to-revision type user verb wait`)
)

// Confined runs kubectl for a lab's script, as an exec handler of its shell. It can reach only the lab's cluster, and
// read only files under dir. The program must call Main at its start.
func Confined(ctx context.Context, kubeconfig, dir string, args []string) error {
	return runSubprocess(ctx, confinedName, kubeconfig, dir, args)
}

// Unconfined is Confined without the limits on commands and flags, for podschool's own use.
func Unconfined(ctx context.Context, kubeconfig, dir string, args []string) error {
	return runSubprocess(ctx, unconfinedName, kubeconfig, dir, args)
}

func runSubprocess(ctx context.Context, name, kubeconfig, dir string, args []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	command := exec.CommandContext(ctx, self, args...)
	command.Args[0] = name
	command.Dir = dir
	command.WaitDelay = time.Second
	command.Env = []string{"KUBECONFIG=" + kubeconfig, "KUBECACHEDIR=" + CacheDir(kubeconfig), "KUBERC=off", "HOME=" + dir}
	streams := interp.HandlerCtx(ctx)
	command.Stdin = streams.Stdin
	command.Stdout = streams.Stdout
	command.Stderr = streams.Stderr
	err = command.Run()
	if exit, ran := errors.AsType[*exec.ExitError](err); ran {
		return interp.ExitStatus(exit.ExitCode())
	}
	return err
}

// Main runs kubectl and exits if Confined or Unconfined started this process. Otherwise it returns at once.
func Main() {
	switch os.Args[0] {
	case unconfinedName:
		Run(os.Getenv("KUBECONFIG"), os.Args[1:])
	case confinedName:
		memlimit.Enforce()
		streams := genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}
		execute(cmd.NewKubectlCommand(cmd.KubectlOptions{IOStreams: streams}), confine)
	}
}

func confine(command *cobra.Command, _ []string) error {
	if err := confineCommand(command); err != nil {
		return err
	}
	var problems []error
	command.Flags().Visit(func(flag *pflag.Flag) {
		problems = append(problems, confineFlag(flag), confineValue(flag))
	})
	if family(command) != "config" {
		override, _ := command.Flags().GetString("cluster") // Every command has it.
		problems = append(problems, requireCluster(os.Getenv("KUBECONFIG"), override))
	}
	return errors.Join(problems...)
}

// verb is a command's name as it is typed after kubectl, such as "rollout status".
func verb(command *cobra.Command) string {
	return strings.TrimPrefix(command.CommandPath(), "kubectl ")
}

func family(command *cobra.Command) string {
	first, _, _ := strings.Cut(verb(command), " ")
	return first
}

func confineCommand(command *cobra.Command) error {
	if !slices.Contains(allowedCommands, verb(command)) && !slices.Contains(allowedFamilies, family(command)) {
		return fmt.Errorf("a lab's script may not use `%s`", command.CommandPath())
	}
	return nil
}

func confineFlag(flag *pflag.Flag) error {
	if !slices.Contains(allowedFlags, flag.Name) {
		return fmt.Errorf("a lab's script may not use --%s", flag.Name)
	}
	return nil
}

func confineValue(flag *pflag.Flag) error {
	format, _, _ := strings.Cut(strings.ToLower(flag.Value.String()), "=")
	if flag.Name == "output" && strings.HasSuffix(format, "file") {
		return fmt.Errorf("a lab's script may not use --output=%s", format)
	}
	if flag.Name == "raw" {
		return confineRaw(flag.Value.String())
	}
	for _, file := range filenames(flag) {
		if !filepath.IsLocal(file) || strings.Contains(file, "://") {
			return fmt.Errorf("%s is outside the lab's folder", file)
		}
	}
	return nil
}

// filenames returns the values of --filename, and nothing for any other flag.
func filenames(flag *pflag.Flag) []string {
	if files, ok := flag.Value.(pflag.SliceValue); ok && flag.Name == "filename" {
		return files.GetSlice()
	}
	return nil
}
