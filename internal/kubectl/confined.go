package kubectl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/kubectl/pkg/cmd"

	"github.com/podschool/podschool/internal/memlimit"
	"github.com/podschool/podschool/internal/selfexec"
)

const (
	confinedName   = "podschool-confined-kubectl"
	unconfinedName = "podschool-kubectl"
)

// What a lab's script may use. The rest of kubectl runs programs (plugins, edit,
// diff), copies files, opens ports, or connects elsewhere.
var (
	allowedCommands = append(strings.Fields(`annotate api-resources api-versions apply autoscale cordon delete describe drain events exec explain
		expose get kustomize label logs patch replace run scale taint uncordon wait`),
		"auth can-i", "certificate approve", "config set", "config set-context", "config use-context")
	allowedFamilies = strings.Fields(`create rollout set top`)
	allowedFlags    = strings.Fields(`all all-containers all-namespaces annotation api-group as as-group cascade cert class cluster cluster-ip clusterip
		clusterrole command container containers cpu current default-backend delete-emptydir-data disable-eviction docker-password
		docker-server docker-username dry-run env field-selector filename for force from from-env-file from-file from-literal
		global-default grace-period group hard ignore-daemonsets ignore-not-found image key keys kustomize label-columns labels
		limits local max max-unavailable memory min min-available name namespace namespaced no-headers node-port now output overrides
		overwrite patch pod-selector port prefix previous raw replicas requests resource resource-name restart revision role rule
		schedule selector server-side serviceaccount show-labels sort-by subresource tail target-port tcp timeout to-revision type
		user value verb wait`)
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
	env := []string{"KUBECONFIG=" + kubeconfig, "KUBECACHEDIR=" + CacheDir(kubeconfig), "KUBERC=off", "HOME=" + dir, "TMPDIR=" + filepath.Dir(kubeconfig)}
	return selfexec.Run(ctx, name, dir, env, args)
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

func confine(command *cobra.Command, args []string) error {
	if err := confineCommand(command); err != nil {
		return err
	}
	var problems []error
	command.Flags().Visit(func(flag *pflag.Flag) {
		problems = append(problems, confineFlag(flag), confineValue(flag))
		if flag.Name == "kustomize" {
			problems = append(problems, confineKustomization(flag.Value.String()))
		}
	})
	if verb(command) == "kustomize" {
		problems = append(problems, confineKustomization(cmp.Or(strings.Join(args, " "), ".")))
		if command.Flags().Changed("output") { // Here it names a file.
			problems = append(problems, errors.New("a lab's script may not use `kubectl kustomize --output`"))
		}
	}
	problems = append(problems, confineProperty(command, args))
	if family(command) != "config" {
		override, _ := command.Flags().GetString("cluster") // Every command has it.
		problems = append(problems, RequireCluster(os.Getenv("KUBECONFIG"), override))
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

// credentialData matches the properties of a kubeconfig that hold a client certificate or its key as data.
// Others can name a file, a program or an address. The user's name has no dot, which kubectl could read as a further step.
var credentialData = regexp.MustCompile(`^users\.[a-z0-9-]+\.client-(certificate|key)-data$`)

func confineProperty(command *cobra.Command, args []string) error {
	if verb(command) == "config set" && (len(args) == 0 || !credentialData.MatchString(args[0])) {
		return errors.New("a lab's script may give `kubectl config set` only users.NAME.client-certificate-data or users.NAME.client-key-data")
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
	for _, file := range append(filenames(flag), dataFiles(flag)...) {
		if err := requireLocal(file); err != nil {
			return err
		}
	}
	return nil
}

func requireLocal(file string) error {
	if !filepath.IsLocal(file) || strings.Contains(file, "://") {
		return fmt.Errorf("%s is outside the lab's folder", file)
	}
	return nil
}

// filenames returns the values of --filename and --kustomize, and nothing for any other flag.
func filenames(flag *pflag.Flag) []string {
	if flag.Name == "kustomize" {
		return []string{flag.Value.String()}
	}
	if files, ok := flag.Value.(pflag.SliceValue); ok && flag.Name == "filename" {
		return files.GetSlice()
	}
	return nil
}

// dataFiles returns the files that a flag puts into a ConfigMap or a Secret.
func dataFiles(flag *pflag.Flag) []string {
	if flag.Name == "cert" || flag.Name == "key" {
		return []string{flag.Value.String()}
	}
	sources, isList := flag.Value.(pflag.SliceValue)
	if !isList || flag.Name != "from-file" && flag.Name != "from-env-file" {
		return nil
	}
	var files []string
	for _, source := range sources.GetSlice() {
		files = append(files, source)
		if _, file, hasKey := strings.Cut(source, "="); hasKey {
			files = append(files, file)
		}
	}
	return files
}
