package cli

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
)

// hosted has what runs in a hosted class's pods. Nobody types these.
func (a *app) hosted() *cobra.Command {
	part := func(name string, run func(context.Context) error) *cobra.Command {
		return &cobra.Command{Use: name, Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error {
			a.parsed = true
			return run(command.Context())
		}}
	}
	command := &cobra.Command{Use: "hosted", Hidden: true}
	command.AddCommand(part("server", deploy.RunServer), part("gateway", deploy.RunGateway), a.admit(), a.screen())
	return command
}

func (a *app) admit() *cobra.Command {
	return &cobra.Command{Use: "admit", Args: cobra.NoArgs, RunE: a.inHome(func(ctx context.Context, home *school.Home, _ []string) error {
		var key protocol.Key
		if err := json.NewDecoder(os.Stdin).Decode(&key); err != nil {
			return err
		}
		// The image has no name for a seat's user, which bash would complain of in its prompt.
		bashrc := filepath.Join(os.Getenv("HOME"), ".bashrc")
		if _, err := os.Stat(bashrc); err != nil {
			_ = os.WriteFile(bashrc, []byte("PS1='$ '\n"), 0o600) // The shell works without it.
		}
		return home.Admit(ctx, key)
	})}
}

func (a *app) screen() *cobra.Command {
	command := &cobra.Command{Use: "screen", Args: cobra.NoArgs}
	terminal := command.Flags().String("term", "", "the learner's TERM")
	command.RunE = a.inSchool(func(ctx context.Context, s *school.School, _ []string) error {
		release, err := s.TakeScreen(ctx)
		if err := errors.Join(err, os.Setenv("TERM", *terminal)); err != nil {
			return err
		}
		return errors.Join(a.TUI(ctx, s, look.Opening{Seat: true}), release())
	})
	return command
}
