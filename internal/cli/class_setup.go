package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func someTargets(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("name chapters or labs; `podschool list` shows them")
	}
	return nil
}

func targetIDs(c *course.Course, args []string) []string {
	return append(chapterIDs(c, args), labIDs(c, args)...)
}

func assigner(a *app.App, client *protocol.Client) instructor.Assigner {
	return instructor.Assigner{Client: client, Course: a.Course, Packs: a.Packs, Now: a.Now()}
}

func showAssignments(setup protocol.Setup) error {
	lines := []string{theme.Bold.Render(setup.Name) + " has " + theme.Count(len(setup.Items), "assignment") + "."}
	for i, item := range setup.Items {
		note := item.ID
		if len(item.Variants) > 1 {
			note += ", a variant each"
		} else if len(item.Variants) == 1 {
			note += ", " + item.Variants[0]
		}
		lines = append(lines, fmt.Sprintf("%3d %s %s %s", i+1, display.Assignment(item), theme.Faint.Render("("+note+")"), display.DueTime(item, time.Now())))
	}
	return show(strings.Join(lines, "\n"))
}

func (c *cli) assign() *cobra.Command {
	var assignment instructor.Assignment
	command := &cobra.Command{
		Use: "assign CHAPTER|LAB...", Short: "Set chapters and labs, change them, or reorder them", Args: someTargets, ValidArgsFunction: c.complete(targetIDs),
		Long: "Assign adds to the end of the class's list. A chapter brings its labs.\n" +
			"What is on the list already keeps its place, its due time and its variant, unless a flag changes them.",
		Example: "  podschool class assign basics --due 10:30\n  podschool class assign labels --text-only\n  podschool class assign service-selector --variant same --due 45m\n" +
			"  podschool class assign service-selector --due none\n  podschool class assign labels basics --position first",
	}
	flags := command.Flags()
	flags.StringVar(&assignment.Due, "due", "", "45m, 15:30, 2027-03-15, '2027-03-15 17:00', or none")
	flags.StringVar(&assignment.Variant, "variant", "", "each (as a new lab has it), same, or the name of the one for all")
	flags.StringVar(&assignment.Position, "position", "", "first, last or a number: where in the list these go, in the order given")
	textOnly := flags.Bool("text-only", false, "set a chapter without its labs")
	command.RunE = c.asInstructor(func(ctx context.Context, a *app.App, client *protocol.Client, args []string) error {
		assignment.Targets = args
		if flags.Changed("text-only") {
			assignment.TextOnly = textOnly
		}
		// As with the class's other commands, an empty value clears a setting.
		if flags.Changed("due") {
			assignment.Due = cmp.Or(assignment.Due, instructor.NoDue)
		}
		if flags.Changed("variant") {
			assignment.Variant = cmp.Or(assignment.Variant, instructor.EachVariant)
		}
		setup, err := assigner(a, client).Assign(ctx, assignment)
		if err != nil {
			return err
		}
		return showAssignments(setup)
	})
	return command
}

func (c *cli) unassign() *cobra.Command {
	return &cobra.Command{
		Use: "unassign CHAPTER|LAB...", Short: "Take chapters and labs off the list, and keep their results", Args: someTargets, ValidArgsFunction: c.complete(targetIDs),
		RunE: c.asInstructor(func(ctx context.Context, a *app.App, client *protocol.Client, args []string) error {
			setup, err := assigner(a, client).Unassign(ctx, args)
			if err != nil {
				return err
			}
			return showAssignments(setup)
		}),
	}
}

func (c *cli) set() *cobra.Command {
	command := &cobra.Command{
		Use: "set", Short: "Switch hints, solutions or joining on or off", Args: cobra.NoArgs,
		Example: "  podschool class set --hints off --solutions off\n  podschool class set --joining off",
	}
	names := []string{"hints", "solutions", "joining"}
	switches := func(setup *protocol.Setup) []*bool {
		return []*bool{&setup.HintsOff, &setup.SolutionsOff, &setup.JoiningOff}
	}
	for _, name := range names {
		command.Flags().String(name, "", "on or off")
		completeFlag(command, name, cobra.FixedCompletions([]string{"on", "off"}, cobra.ShellCompDirectiveNoFileComp))
	}
	command.RunE = c.asInstructor(func(ctx context.Context, _ *app.App, client *protocol.Client, _ []string) error {
		var states []string
		_, err := client.Change(ctx, func(setup *protocol.Setup) error {
			for i, off := range switches(setup) {
				flag := command.Flags().Lookup(names[i])
				if value := strings.ToLower(flag.Value.String()); value == "on" || value == "off" {
					*off = value == "off"
				} else if flag.Changed {
					return usererr.Errorf("--%s takes on or off", flag.Name)
				}
				states = append(states, names[i]+": "+map[bool]string{false: "on", true: "off"}[*off])
			}
			return nil
		})
		if err != nil {
			return err
		}
		return show(strings.Join(states, "\n"))
	})
	return command
}

func (c *cli) message() *cobra.Command {
	command := &cobra.Command{
		Use: "message TEXT", Short: "Put a message on every learner's screen", ValidArgsFunction: cobra.NoFileCompletions,
		Example: "  podschool class message 'Back at 11:15'\n  podschool class message --clear",
	}
	takeDown := command.Flags().Bool("clear", false, "take the message down")
	command.RunE = c.asInstructor(func(ctx context.Context, _ *app.App, client *protocol.Client, args []string) error {
		text := strings.TrimSpace(strings.Join(args, " "))
		if (text == "") != *takeDown || utf8.RuneCountInString(text) > protocol.MaxText {
			return usererr.Errorf("give a message of up to %d characters, or else --clear", protocol.MaxText)
		}
		if _, err := client.Change(ctx, func(setup *protocol.Setup) error { setup.Message = text; return nil }); err != nil {
			return err
		} else if *takeDown {
			return show("The message is taken down.")
		}
		return show("Sent. It stays until the next one.")
	})
	return command
}

func (c *cli) remove() *cobra.Command {
	command := &cobra.Command{Use: "remove SEAT", Short: "Delete a learner from the class, with their results", Args: oneName("seat", "class board")}
	agreed := command.Flags().BoolP("yes", "y", false, "do not ask")
	command.RunE = c.asInstructor(func(ctx context.Context, _ *app.App, client *protocol.Client, args []string) error {
		seat, _ := strconv.Atoi(args[0]) // The server says that there is no seat 0.
		record, err := client.Record(ctx, seat)
		if err != nil {
			return err
		} else if !*agreed && !confirm(ctx, "Delete "+record.Name+", with all their results?") {
			return usererr.Errorf("nothing was deleted; answer yes, or add --yes")
		} else if err := client.Remove(ctx, seat); err != nil {
			return err
		}
		return show(record.Name + " is no longer in the class.")
	})
	return command
}
