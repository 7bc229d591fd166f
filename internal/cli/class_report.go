package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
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
		Short:   "Write the class's results as CSV, JSON or HTML, or its marks for Canvas or Moodle",
		Args:    cobra.NoArgs,
		Long:    "A class that this home serves needs no running server for it. Learners can forge their own results.",
		Example: "  podschool class report --output report.html\n  podschool class report --format json\n  podschool class report --format canvas --output marks.csv",
	}
	format := command.Flags().String("format", "", "csv, json, html, canvas or moodle (default: by the output's name, or csv)")
	output := command.Flags().StringP("output", "o", "", "the file to write (default: standard output)")
	completeFlag(command, "format", oneOf([]string{"csv", "json", "html", "canvas", "moodle"}))
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
		extension := strings.TrimPrefix(filepath.Ext(*output), ".")
		name := strings.ToLower(cmp.Or(*format, extension, "csv"))
		write := server.Formats[name]
		if write == nil {
			return usererr.Errorf("a report is csv, json or html, and a gradebook is canvas or moodle; name one with --format")
		}
		report, err := instructor.Report(ctx, base.Home.ClassDir(), say)
		if err != nil {
			return err
		}
		var text bytes.Buffer
		err = write(report, &text)
		if errors.Is(err, server.ErrNoPoints) {
			return usererr.Wrap(err)
		}
		if err != nil {
			return err
		}
		for _, note := range report.GradebookNotes(name) {
			tell(note)
		}
		if *output == "" {
			_, err := text.WriteTo(os.Stdout)
			return err
		}
		if err := renameio.WriteFile(*output, text.Bytes(), 0o600); err != nil {
			return usererr.Errorf("%w; name a file that you can write", err)
		}
		return show("Wrote " + *output + ".")
	})
	return command
}
