package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/school"
)

func (a *app) report() *cobra.Command {
	command := &cobra.Command{
		Use: "report", Short: "Write the class's results as CSV, JSON or HTML", Args: cobra.NoArgs,
		Long:    "A class that this home serves needs no running server for it. Learners can forge their own results.",
		Example: "  podschool class report --output report.html\n  podschool class report --format json",
	}
	format := command.Flags().String("format", "", "csv, json or html (default: by the output's name, or csv)")
	output := command.Flags().StringP("output", "o", "", "the file to write (default: standard output)")
	completeFlag(command, "format", cobra.FixedCompletions([]string{"csv", "json", "html"}, cobra.ShellCompDirectiveNoFileComp))
	command.RunE = a.inHome(func(ctx context.Context, home *school.Home, _ []string) error {
		write := server.Formats[strings.ToLower(cmp.Or(*format, strings.TrimPrefix(filepath.Ext(*output), "."), "csv"))]
		if write == nil {
			return school.Mistake{Err: errors.New("a report is csv, json or html; name one with --format")}
		}
		report, err := readReport(ctx, home)
		if err != nil {
			return err
		} else if *output == "" {
			return write(report, os.Stdout)
		}
		var text bytes.Buffer
		if err := write(report, &text); err != nil {
			return err
		} else if err := renameio.WriteFile(*output, text.Bytes(), 0o600); err != nil {
			return school.Mistake{Err: fmt.Errorf("%w; name a file that you can write", err)}
		}
		return show("Wrote " + *output + ".")
	})
	return command
}

// keptReport has a hosted class's results as they were when it was undeployed.
func keptReport(home *school.Home) string { return filepath.Join(home.ClassDir(), "report.json") }

// hostedReport is in JSON. It is the kept one only if the server does not answer.
func hostedReport(ctx context.Context, home *school.Home) (text []byte, err error) {
	kept, keptErr := os.ReadFile(keptReport(home))
	if keptErr == nil {
		var cancel context.CancelFunc
		ctx, cancel = await.Within(ctx, 5*time.Second)
		defer cancel()
	}
	err = asInstructor(home, func(client *protocol.Client) (err error) {
		text, err = client.Results(ctx)
		return err
	})
	if err != nil && keptErr == nil {
		say("These are the results as they were when the class was undeployed")
		return kept, nil
	}
	return text, err
}

func keepReport(ctx context.Context, home *school.Home) error {
	text, err := hostedReport(ctx, home)
	if err != nil {
		return err
	}
	return renameio.WriteFile(keptReport(home), text, 0o600)
}

func forgetReport(home *school.Home) error { return os.RemoveAll(keptReport(home)) }

func readReport(ctx context.Context, home *school.Home) (report server.Report, err error) {
	if !deploy.HasKeys(home.ClassDir()) {
		report, err = server.ReadReport(ctx, home.ClassDir())
		if err != nil {
			err = school.Mistake{Err: err}
		}
		return report, err
	}
	text, err := hostedReport(ctx, home)
	if err == nil {
		err = json.Unmarshal(text, &report)
	}
	return report, err
}
