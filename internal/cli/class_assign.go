package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

var someTargets = withMessage(cobra.MinimumNArgs(1), "name chapters or labs; `podschool list` shows them")

func assigner(a *app.App, client *protocol.Client) instructor.Assigner {
	return instructor.Assigner{Client: client, Course: a.Course, Packs: a.Packs, Now: a.Now()}
}

func showAssignments(setup protocol.Setup) error {
	lines := []string{theme.Bold.Render(setup.Name) + " has " + theme.Count(len(setup.Items), "assignment") + "."}
	for i, item := range setup.Items {
		note := item.ID
		switch {
		case item.SeedEach:
			note += ", a seed each"
		case len(item.Variants) > 1:
			note += ", a variant each"
		case len(item.Variants) == 1 && !incident.IsID(item.ID): // The screen may be on a projector.
			note += ", " + item.Variants[0]
		}
		note = theme.Faint.Render("(" + note + ")")
		lines = append(lines, fmt.Sprintf("%3d %s %s %s", i+1, display.Assignment(item), note, display.DueTime(item, time.Now())))
		for _, terms := range append([]string{display.Terms(item, time.Now())}, display.GroupTerms(item, time.Now())...) {
			if terms != "" {
				lines = append(lines, "      "+terms)
			}
		}
	}
	return show(strings.Join(lines, "\n"))
}

func (c *cli) assign() *cobra.Command {
	var assignment instructor.Assignment
	command := &cobra.Command{
		Use:               "assign CHAPTER|LAB|incident|ckad|cka...",
		Short:             "Set chapters, labs and exams, change them, or reorder them",
		Args:              someTargets,
		ValidArgsFunction: c.complete(chapterAndLabIDs),
		Long: "Assign adds to the end of the class's list. A chapter brings its labs.\n" +
			"What is on the list already keeps its place and its settings, unless a flag changes them.\n" +
			"The word incident draws a generated one, the same for the whole class unless you add --seed each.\n" +
			"ckad or cka sets an exam, with other tasks for each seat. A suffix, as in ckad-final, names a further one.",
		Example: "  podschool class assign basics --due 10:30\n  podschool class assign labels --text-only\n  podschool class assign service-selector --variant same --due 45m\n" +
			"  podschool class assign service-selector --due none\n  podschool class assign labels basics --position first\n  podschool class assign incident --level 2 --topics dns\n" +
			"  podschool class assign probes --points 10 --due +1w --late 10%/day\n  podschool class assign probes --group Tuesday --due +8d\n" +
			"  podschool class assign ckad --points 50 --opens 14:00 --closes 16:30",
	}
	flags := command.Flags()
	flags.StringVar(&assignment.Due, "due", "", "45m, 15:30, 2027-03-15, '2027-03-15 17:00', or none")
	flags.StringVar(&assignment.Opens, "opens", "", "when learners first see it, written as for --due")
	flags.StringVar(&assignment.Closes, "closes", "", "when a pass stops earning points, written as for --due")
	flags.StringVar(&assignment.Points, "points", "", "what each lab is worth, or none")
	flags.StringVar(&assignment.Late, "late", "", "what late work loses: accept (nothing), 20%, 10%/day, or zero (all)")
	flags.StringArrayVar(&assignment.Groups, "group", nil, "a `group` of the roster that it is for, and whose times these are; or everyone")
	flags.StringVar(&assignment.Variant, "variant", "", "each (as a new lab has it), same, or the name of the one for all")
	flags.StringVar(&assignment.Position, "position", "", "first, last or a number: where in the list these go, in the order given")
	textOnly := flags.Bool("text-only", false, "set a chapter without its labs")
	flags.StringVar(&assignment.Seed, "seed", "", "of an incident or an exam: a number for everyone, or each for one a seat")
	minutes := flags.Int("minutes", exam.DefaultMinutes, "the time on an exam's clock")
	c.incidentFlags(command, &assignment.Incident)
	command.RunE = c.asInstructor(func(ctx context.Context, a *app.App, client *protocol.Client, args []string) error {
		drawsIncident := slices.ContainsFunc(args, instructor.DrawsIncident)
		if at := slices.IndexFunc(incidentFlagNames, flags.Changed); at >= 0 && !drawsIncident {
			return usererr.Errorf("--%s goes only with `podschool class assign incident`", incidentFlagNames[at])
		}
		assignment.Minutes = ifGiven(command, "minutes", minutes)
		assignment.Targets = args
		assignment.TextOnly = ifGiven(command, "text-only", textOnly)
		// As with the class's other commands, an empty value clears a setting.
		for name, text := range map[string]*string{
			"opens": &assignment.Opens, "due": &assignment.Due, "closes": &assignment.Closes, "points": &assignment.Points, "late": &assignment.Late,
		} {
			if flags.Changed(name) {
				*text = cmp.Or(*text, instructor.None)
			}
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
	command := &cobra.Command{
		Use:               "unassign CHAPTER|LAB...",
		Short:             "Take chapters and labs off the list, and keep their results",
		Args:              someTargets,
		ValidArgsFunction: c.complete(chapterAndLabIDs),
	}
	groups := command.Flags().StringArray("group", nil, "take them away from this `group` alone")
	command.RunE = c.asInstructor(func(ctx context.Context, a *app.App, client *protocol.Client, args []string) error {
		setup, err := assigner(a, client).Unassign(ctx, args, *groups)
		if err != nil {
			return err
		}
		return showAssignments(setup)
	})
	return command
}
