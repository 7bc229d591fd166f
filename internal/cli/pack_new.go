package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/internal/teamapp/convert"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) packNew() *cobra.Command {
	var options convert.Options
	command := &cobra.Command{
		Use:   "new FOLDER",
		Short: "Write a pack to start from, or one from your team's manifests",
		Long: "New writes a pack with one chapter and one lab. With --from, the pack has your own system, with stand-ins for its containers\n" +
			"and no credentials, so that incidents can be drawn in it. That touches no cluster. Run again, it keeps what you wrote.",
		Args:    onePath("name one new folder"),
		Example: "  podschool pack new ./acme\n  podschool pack new ./acme --from ./chart --values prod.yaml\n  podschool pack new ./acme --from ./overlays/staging",
	}
	flags := command.Flags()
	flags.StringVar(&options.Source, "from", "", "a manifest, a folder of them, a Kustomize overlay, a Helm chart, or saved output of kubectl")
	flags.StringArrayVarP(&options.Values, "values", "f", nil, "a `file` of values for the chart; a later one wins")
	flags.BoolVar(&options.RealImages, "real-images", false, "keep the images, so that the pack runs only on kind")
	command.RunE = func(_ *cobra.Command, args []string) error {
		options.Folder = args[0]
		switch {
		case flags.Changed("from"):
			return convertSource(options)
		case len(options.Values) > 0 || options.RealImages:
			return usererr.Errorf("--values and --real-images go only with --from")
		}
		return scaffoldPack(args[0])
	}
	return command
}

// asTyped makes a folder's name into one that cannot be taken for an id of the course.
func asTyped(dir string) string {
	dir = filepath.Clean(dir)
	if filepath.IsLocal(dir) {
		return "./" + dir
	}
	return dir
}

func scaffoldPack(dir string) error {
	pack, err := packs.Scaffold(dir)
	if err != nil {
		return usererr.Wrap(err)
	}
	lab := shellescape.Quote(asTyped(dir) + "/" + pack.Labs[0].Dir)
	next := fmt.Sprintf("Next: podschool start %s\n      podschool verify %s\n      podschool pack add %[2]s", lab, shellescape.Quote(asTyped(dir)))
	return show(fmt.Sprintf("The pack %s is in %s.", pack.Name, plain.Line(pack.Source)), plain.Text(next))
}

func convertSource(options convert.Options) error {
	report, err := convert.Run(options)
	if err != nil {
		return usererr.Errorf("no pack was written: %w", err)
	}
	dir := plain.Line(asTyped(options.Folder))
	var paragraphs []string
	addList := func(heading string, items []string) {
		if len(items) == 0 {
			return
		}
		text := theme.Bold.Render(heading)
		for _, item := range items {
			text += "\n" + theme.Hang("  - ", plain.Line(item), width())
		}
		paragraphs = append(paragraphs, text)
	}
	addList("Left out", noteLines(report.LeftOut))
	addList("Changed to fit a lab", noteLines(report.Changed))
	addList("Replaced, as a secret or as what looks like one", report.Replaced)
	addList("Kept as you left them, and so not brought up to date", report.Kept)
	summary := fmt.Sprintf("The pack %s is in %s, with %s and %s between them. Correct those in %s, and add any whose address is built into an image.",
		report.Pack.Name, dir, theme.Count(len(report.App.Objects.Workloads()), "workload"), theme.Count(len(report.App.Calls), "call"), teamapp.File)
	caution := fmt.Sprintf("Before you share it, read %s, above all its ConfigMaps, variables and annotations. A credential that does not look like one is still there, as are your host names.", teamapp.ManifestsDir)
	next := fmt.Sprintf("Next: podschool verify %s --incidents 3\n      podschool pack add %[1]s\n      podschool incident --app %s", shellescape.Quote(dir), teamapp.ID(report.Pack.Name))
	return show(append(paragraphs, theme.Hang("", summary, width()), theme.Hang("", caution, width()), next)...)
}

func noteLines(notes []convert.Note) []string {
	var lines []string
	for _, note := range notes {
		lines = append(lines, strings.Join(note.What, ", ")+": "+note.Why+".")
	}
	return lines
}
