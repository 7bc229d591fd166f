package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podschool/podschool/internal/home"
)

func jsonFlag(command *cobra.Command) *bool { return command.Flags().Bool("json", false, "print JSON") }

func clusterFlag(command *cobra.Command, choice *string) {
	command.Flags().StringVar(choice, "cluster", "", "auto, kind or embedded (default: PODSCHOOL_CLUSTER, the config file, or auto)")
	completeFlag(command, "cluster", oneOf(home.ClusterChoices))
}

// givenFlags lists the names of the flags on the command line.
func givenFlags(command *cobra.Command) []string {
	var names []string
	command.Flags().Visit(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	return names
}

// ifGiven returns a flag's value, or nil if the flag was left out.
func ifGiven[T any](command *cobra.Command, flag string, value *T) *T {
	if command.Flags().Changed(flag) {
		return value
	}
	return nil
}

// withMessage replaces cobra's words for a wrong number of arguments.
func withMessage(validate cobra.PositionalArgs, message string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if err := validate(command, args); err != nil {
			return errors.New(message)
		}
		return nil
	}
}

// oneName wants one argument. The command lister shows the names that there are.
func oneName(what, lister string) cobra.PositionalArgs {
	return withMessage(cobra.ExactArgs(1), fmt.Sprintf("name one %s; `podschool %s` shows them", what, lister))
}

func onePath(message string) cobra.PositionalArgs {
	return withMessage(cobra.ExactArgs(1), message+", in quotes if it has spaces")
}
