package cli

import (
	"github.com/spf13/cobra"
)

func (c *cli) class() *cobra.Command {
	command := &cobra.Command{
		Use:   "class",
		Short: "Join a class, or teach one",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	group := func(title string, subcommands ...*cobra.Command) {
		command.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, subcommand := range subcommands {
			subcommand.GroupID = title
			command.AddCommand(subcommand)
		}
	}
	group("For learners:", c.join(), c.classStatus(), c.hand(), c.move(), c.leave())
	group("For the instructor:", c.serve(), c.assign(), c.unassign(), c.extend(), c.set(), c.message(), c.roster(), c.board(), c.report(), c.remove())
	group("For a hosted class:", c.deploy(), c.startSeats(), c.watch(), c.undeploy())
	command.AddCommand(c.hosted())
	return command
}
