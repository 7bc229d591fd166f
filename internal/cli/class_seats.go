package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) startSeats() *cobra.Command {
	command := &cobra.Command{
		Use:     "start-seats",
		Short:   "Start the seats before their learners come",
		Args:    cobra.NoArgs,
		Example: "  podschool class start-seats\n  podschool class start-seats --seats 20 --for 4h\n  podschool class start-seats --for 0",
	}
	count := command.Flags().Int("seats", 0, "how many (default: all on the roster or, without one, all that may join)")
	length := command.Flags().Duration("for", 2*time.Hour, "how long they run though nobody uses them; 0 ends that")
	command.RunE = c.asInstructor(func(ctx context.Context, a *app.App, client *protocol.Client, _ []string) error {
		ahead := protocol.Ahead{Seats: protocol.MaxSeats, Until: a.Now().Add(*length)}
		if command.Flags().Changed("seats") {
			ahead.Seats = *count
		}
		if ahead.Seats < 1 || *length < 0 || *length > 24*time.Hour {
			return usererr.Errorf("--seats takes 1 or more, and --for up to 24h")
		}
		_, err := client.Change(ctx, func(setup *protocol.Setup) error {
			if !setup.Hosted {
				return usererr.Errorf("only a hosted class has seats to start; `podschool class deploy` makes one")
			}
			setup.Ahead = ahead
			return nil
		})
		switch {
		case err != nil:
			return err
		case *length == 0:
			return show("No seat is kept running. Those that nobody has taken are removed within 15 s.")
		}
		return show(fmt.Sprintf("The seats start within 15 s, and are kept running until %s. `podschool class status` shows when they are ready.", ahead.Until.Format("15:04")))
	})
	return command
}

// showSeats is `class status` for the instructor of a hosted class.
func showSeats(ctx context.Context, client *protocol.Client) error {
	health, err := client.Health(ctx)
	if err != nil {
		return err
	}
	if health.Age < 0 || health.Age > 2*time.Minute {
		return show(theme.Hang("", "The gateway has not reported on the seats. It does so every 15 s; if this goes on, run `podschool class deploy` again.", width()))
	}
	ready := 0
	var problems []string
	for _, seat := range health.Seats {
		if seat.Ready {
			ready++
		}
		if seat.Problem == "" {
			continue
		}
		title := fmt.Sprint("Seat ", seat.Seat)
		if seat.Name != "" {
			title += ", " + plain.Line(seat.Name)
		}
		problems = append(problems, theme.Bold.Render(title)+"\n"+
			theme.Hang("  Problem  ", plain.Line(seat.Problem), width())+"\n"+theme.Hang("  Remedy   ", plain.Line(seat.Remedy), width()))
	}
	summary := fmt.Sprintf("Seats that are ready: %d. With a problem: %d. Any others are stopped, and start when their learners connect.", ready, len(problems))
	return show(append([]string{theme.Hang("", summary, width())}, problems...)...)
}
