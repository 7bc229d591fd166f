package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) board() *cobra.Command {
	command := &cobra.Command{
		Use:   "board",
		Short: "Watch the class live",
		Args:  cobra.NoArgs,
		Long:  "Board shows raised hands, the class by diagnosed cause, who has gone longest without progress, and learners by assignments.\nWith no terminal, it prints that once.",
	}
	pages := command.Flags().Bool("pages", false, "print the addresses of the board for a browser, without and with names")
	command.RunE = c.asInstructor(func(ctx context.Context, a *app.App, client *protocol.Client, _ []string) error {
		if *pages {
			credentials, err := instructor.Credentials(a.Home.ClassDir())
			if err != nil {
				return err
			}
			anonymous, named := credentials.Pages()
			return show(fmt.Sprintf("Without names: %s\nWith names:    %s", anonymous, named))
		}
		board, err := client.Board(ctx)
		if err != nil {
			return err
		}
		if interactive() {
			return c.TUI(ctx, a, app.StartScreen{Board: client})
		}
		text := theme.Bold.Render(board.Name)
		for _, line := range display.Board(board) {
			text += "\n"
			if line.Key != "" {
				text += "  "
			}
			text += line.Text
		}
		return show(text)
	})
	return command
}

func (c *cli) watch() *cobra.Command {
	return &cobra.Command{
		Use:   "watch SEAT",
		Short: "See a learner's screen, which tells them that you do",
		Args:  oneName("seat", "class board"),
		RunE: c.asInstructor(func(ctx context.Context, a *app.App, client *protocol.Client, args []string) error {
			if !interactive() {
				return usererr.Errorf("watching needs a terminal")
			}
			seat, _ := strconv.Atoi(args[0]) // The server says that there is no seat 0.
			if _, err := client.Screen(ctx, seat); err != nil {
				return err
			}
			return c.TUI(ctx, a, app.StartScreen{Board: client, Watch: seat})
		}),
	}
}
