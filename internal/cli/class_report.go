package cli

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) report() *cobra.Command {
	command := &cobra.Command{
		Use:     "report",
		Short:   "Write the class's results as CSV, JSON or HTML",
		Args:    cobra.NoArgs,
		Long:    "A class that this home serves needs no running server for it. Learners can forge their own results.",
		Example: "  podschool class report --output report.html\n  podschool class report --format json",
	}
	format := command.Flags().String("format", "", "csv, json or html (default: by the output's name, or csv)")
	output := command.Flags().StringP("output", "o", "", "the file to write (default: standard output)")
	completeFlag(command, "format", oneOf([]string{"csv", "json", "html"}))
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
		extension := strings.TrimPrefix(filepath.Ext(*output), ".")
		write := server.Formats[strings.ToLower(cmp.Or(*format, extension, "csv"))]
		if write == nil {
			return usererr.Errorf("a report is csv, json or html; name one with --format")
		}
		report, err := instructor.Report(ctx, base.Home.ClassDir(), say)
		if err != nil {
			return err
		}
		if *output == "" {
			return write(report, os.Stdout)
		}
		var text bytes.Buffer
		if err := write(report, &text); err != nil {
			return err
		}
		if err := renameio.WriteFile(*output, text.Bytes(), 0o600); err != nil {
			return usererr.Errorf("%w; name a file that you can write", err)
		}
		return show("Wrote " + *output + ".")
	})
	return command
}
