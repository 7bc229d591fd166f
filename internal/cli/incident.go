package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/session"
)

func (c *cli) incident() *cobra.Command {
	var request session.Request
	var wanted app.IncidentRequest
	command := &cobra.Command{
		Use:   "incident",
		Short: "Start a generated incident, which is new each time",
		Args:  cobra.NoArgs,
		Long: "Incident plants faults in a healthy app, and starts that as a lab with a ticket, objectives and hints.\n" +
			"Level 1 has one fault. Level 2 has one that shows far from its cause. Level 3 has two or three, and one hides another.\n" +
			"With no seed, it draws from the chapters that you have read and are weakest at.",
		Example: "  podschool incident\n  podschool incident --level 2 --topics dns,probes\n  podschool incident --level 3 --seed 7 --detach",
	}
	c.incidentFlags(command, &wanted.Spec)
	command.Flags().Uint64Var(&wanted.Seed, "seed", 0, "draw the incident by a number, which gives everyone the same")
	detach := command.Flags().Bool("detach", false, "open no screen, and return once the fault shows")
	clusterFlag(command, &request.Cluster)
	command.Flags().BoolVarP(&request.Discard, "yes", "y", false, yesUsage)
	command.RunE = c.withSyncedApp(func(ctx context.Context, a *app.App, _ []string) error {
		wanted.HasSeed = command.Flags().Changed("seed")
		var err error
		request.Lab, err = a.Incident(ctx, wanted)
		if err != nil {
			return err
		}
		if *detach || !interactive() {
			return startLab(ctx, a, withYes(request))
		}
		return c.TUI(ctx, a, app.StartScreen{Start: withYes(request)})
	})
	return command
}

var incidentFlagNames = []string{"level", "app", "topics"}

func (c *cli) incidentFlags(command *cobra.Command, spec *incident.Spec) {
	flags := command.Flags()
	flags.IntVar(&spec.Level, "level", 1, fmt.Sprintf("how hard the incident is, from 1 to %d", incident.MaxLevel))
	flags.StringVar(&spec.App, "app", "", "the app to break, which may be a pack's (default: any of the course's)")
	flags.StringSliceVar(&spec.Topics, "topics", nil, "topics to draw the incident's fault from, with commas between them (default: all)")
	completeFlag(command, "app", c.complete(incidentNames((*incident.Catalogue).AppNames)))
	completeFlag(command, "topics", c.complete(incidentNames((*incident.Catalogue).Topics)))
}

func incidentNames(list func(*incident.Catalogue) []string) func(*course.Course, []string) []string {
	return func(c *course.Course, _ []string) []string {
		catalogue, err := c.Incidents()
		if err != nil {
			return nil // Completion has nowhere to show an error.
		}
		return list(catalogue)
	}
}
