package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
)

func (a *app) board() *cobra.Command {
	command := &cobra.Command{
		Use: "board", Short: "Watch the class live", Args: cobra.NoArgs,
		Long: "Board shows raised hands, the class by diagnosed cause, who has gone longest without progress, and learners by assignments.\nWith no terminal, it prints that once.",
	}
	pages := command.Flags().Bool("pages", false, "print the addresses of the board for a browser, without and with names")
	command.RunE = a.teaching(func(ctx context.Context, s *school.School, client *protocol.Client, _ []string) error {
		if *pages {
			instructor, err := instructorOf(s.Home)
			anonymous, named := instructor.Pages()
			return errors.Join(err, show(fmt.Sprintf("Without names: %s\nWith names:    %s", anonymous, named)))
		}
		board, err := client.Board(ctx)
		if err != nil {
			return err
		} else if interactive() {
			return a.TUI(ctx, s, look.Opening{Board: client})
		}
		text := look.Bold.Render(board.Name)
		for _, line := range look.Board(board) {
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

func (a *app) watch() *cobra.Command {
	return &cobra.Command{
		Use: "watch SEAT", Short: "See a learner's screen, which tells them that you do", Args: oneName("seat", "class board"),
		RunE: a.teaching(func(ctx context.Context, s *school.School, client *protocol.Client, args []string) error {
			if !interactive() {
				return school.Mistake{Err: errors.New("watching needs a terminal")}
			}
			seat, _ := strconv.Atoi(args[0]) // The server says that there is no seat 0.
			if _, err := client.Screen(ctx, seat); err != nil {
				return err
			}
			return a.TUI(ctx, s, look.Opening{Board: client, Watch: seat})
		}),
	}
}
