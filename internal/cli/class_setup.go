package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) set() *cobra.Command {
	command := &cobra.Command{
		Use:     "set",
		Short:   "Switch hints, solutions or joining on or off",
		Args:    cobra.NoArgs,
		Example: "  podschool class set --hints off --solutions off\n  podschool class set --joining off",
	}
	for _, name := range []string{"hints", "solutions", "joining"} {
		command.Flags().String(name, "", "on or off")
		completeFlag(command, name, oneOf([]string{"on", "off"}))
	}
	command.RunE = c.asInstructor(func(ctx context.Context, _ *app.App, client *protocol.Client, _ []string) error {
		setup, err := client.Change(ctx, func(setup *protocol.Setup) error {
			if err := applySwitch(command.Flag("hints"), &setup.HintsOff); err != nil {
				return err
			}
			if err := applySwitch(command.Flag("solutions"), &setup.SolutionsOff); err != nil {
				return err
			}
			return applySwitch(command.Flag("joining"), &setup.JoiningOff)
		})
		if err != nil {
			return err
		}
		return show(fmt.Sprintf("hints: %s\nsolutions: %s\njoining: %s", switchText(setup.HintsOff), switchText(setup.SolutionsOff), switchText(setup.JoiningOff)))
	})
	return command
}

// applySwitch leaves off as it is, unless the flag was given.
func applySwitch(flag *pflag.Flag, off *bool) error {
	if !flag.Changed {
		return nil
	}
	switch strings.ToLower(flag.Value.String()) {
	case "on":
		*off = false
	case "off":
		*off = true
	default:
		return usererr.Errorf("--%s takes on or off", flag.Name)
	}
	return nil
}

func switchText(off bool) string {
	if off {
		return "off"
	}
	return "on"
}

func (c *cli) message() *cobra.Command {
	command := &cobra.Command{
		Use:               "message TEXT",
		Short:             "Put a message on every learner's screen",
		ValidArgsFunction: cobra.NoFileCompletions,
		Example:           "  podschool class message 'Back at 11:15'\n  podschool class message --clear",
	}
	takeDown := command.Flags().Bool("clear", false, "take the message down")
	command.RunE = c.asInstructor(func(ctx context.Context, _ *app.App, client *protocol.Client, args []string) error {
		text := strings.TrimSpace(strings.Join(args, " "))
		if (text == "") != *takeDown || utf8.RuneCountInString(text) > protocol.MaxText {
			return usererr.Errorf("give a message of up to %d characters, or else --clear", protocol.MaxText)
		}
		_, err := client.Change(ctx, func(setup *protocol.Setup) error {
			setup.Message = text
			return nil
		})
		if err != nil {
			return err
		}
		if *takeDown {
			return show("The message is taken down.")
		}
		return show("Sent. It stays until the next one.")
	})
	return command
}

func (c *cli) remove() *cobra.Command {
	command := &cobra.Command{
		Use:   "remove SEAT",
		Short: "Delete a learner from the class, with their results",
		Args:  oneName("seat", "class board"),
	}
	agreed := command.Flags().BoolP("yes", "y", false, "do not ask")
	command.RunE = c.asInstructor(func(ctx context.Context, _ *app.App, client *protocol.Client, args []string) error {
		seat, _ := strconv.Atoi(args[0]) // The server says that there is no seat 0.
		record, err := client.Record(ctx, seat)
		if err != nil {
			return err
		}
		if err := confirmDeletion(ctx, *agreed, "Delete "+record.Name+", with all their results?"); err != nil {
			return err
		}
		if err := client.Remove(ctx, seat); err != nil {
			return err
		}
		return show(record.Name + " is no longer in the class.")
	})
	return command
}
