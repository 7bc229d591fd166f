package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/proof"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// Each of these would take two cores a day to prove.
const (
	maxIncidents = 10_000
	maxExams     = 1000
)

func (c *cli) verify() *cobra.Command {
	var (
		clusterName string
		selection   proof.Selection
		options     proof.Options
	)
	command := &cobra.Command{
		Use:   "verify [LAB|FOLDER|CHAPTER|tasks...]",
		Short: "Prove that labs grade rightly",
		Long: `Verify shows, on a fresh cluster each time, that every variant fails untouched, that each right
answer passes, and that each wrong one fails where it says. Of a chapter, it runs the commands and
compares their output. It remembers what this same program has proven, so an interrupted run resumes.
Of a pack's folder, it proves every lab. Of "tasks" or "tasks/ID", it proves what the exams are made of.
With no argument it proves the whole course, and no pack.`,
		Example: `  podschool verify stuck-namespace --cluster embedded
  podschool verify ./my-lab --fresh --harmless
  podschool verify ./my-lab --only 'untouched|right-'
  podschool verify --shard 2/4
  podschool verify --incidents 20 --seed 7
  podschool verify tasks --exams 4`,
		ValidArgsFunction: c.completeLabOrFolder,
	}
	clusterFlag(command, &clusterName)
	flags := command.Flags()
	flags.StringVar(&selection.Only, "only", "", "a regular expression that picks cases by name, as in LAB/VARIANT/ANSWER")
	flags.StringVar(&selection.Shard, "shard", "", "prove only part `I/N` of the cases, to split them between N machines")
	flags.IntVar(&selection.Incidents, "incidents", 0, "prove `N` generated incidents, which --seed draws, in the app of a pack's folder or else in the course's")
	flags.IntVar(&selection.Exams, "exams", 0, "prove the scores of `N` exams, which --seed draws")
	flags.BoolVar(&options.Fresh, "fresh", false, "forget what was proven of these cases")
	flags.BoolVar(&options.Harmless, "harmless", false, "after each variant's first right answer, show that harmless acts change no verdict")
	flags.Uint64Var(&options.Seed, "seed", 0, "a number that shuffles the cases, and decides the harmless acts and all that is drawn")
	flags.DurationVar(&options.TimeLimit, "time-limit", 0, "leave out the cases that would not end within this time, such as 10m")
	flags.IntVar(&options.Jobs, "jobs", 0, "how many clusters to run at once; by default, as many as the CPU and memory allow")
	command.RunE = c.withSyncedApp(func(ctx context.Context, a *app.App, args []string) error {
		if options.Jobs < 0 || options.TimeLimit < 0 {
			return usererr.Errorf("--jobs and --time-limit cannot be negative")
		}
		if command.Flags().Changed("incidents") && (selection.Incidents < 1 || selection.Incidents > maxIncidents) {
			return usererr.Errorf("--incidents takes a number from 1 to %d", maxIncidents)
		}
		if command.Flags().Changed("exams") && (selection.Exams < 1 || selection.Exams > maxExams) {
			return usererr.Errorf("--exams takes a number from 1 to %d", maxExams)
		}
		selection.RealNodes = selection.Exams > 0 && a.Providers.OffersRealNodes(ctx, clusterName)
		selection.Targets = args
		selection.Seed = options.Seed
		cases, err := proof.Select(a.Course, selection, say)
		if err != nil {
			return err
		}
		request := providers.Request{Cluster: clusterName, Pack: proof.StrictestPack(cases), RealNodes: selection.RealNodes, Ask: asker(ctx)}
		choice, err := a.Providers.Choose(ctx, request, say)
		if err != nil {
			return err
		}
		options.NodeImage = a.Providers.Config.NodeImage
		var printer proofPrinter
		err = proof.NewProver(choice.Provider, a.Home.ProofsDir()).Verify(ctx, cases, options, printer.add)
		if err != nil {
			return err
		}
		return errors.Join(show(printer.summary()), printer.exit)
	})
	return command
}

// A proofPrinter prints a line for each case as it ends, and now and then what is left.
type proofPrinter struct {
	proven, remembered, tried, skipped int
	leftOut                            []string
	lastProgress                       time.Time
	exit                               error
}

func (p *proofPrinter) add(outcome proof.Outcome) {
	if outcome.LeftOut {
		p.leftOut = append(p.leftOut, outcome.Case)
		return
	}
	if outcome.Skipped {
		p.skipped++
		_ = show("- " + plain.Line(outcome.Case) + theme.Faint.Render(" (skipped: it needs real nodes)")) // The summary reports a stdout that is closed.
		return
	}
	p.tried++
	verdict := checkers.Passed
	detail := outcome.Took.Round(time.Second).String()
	switch {
	case errors.Is(outcome.Err, labs.ErrFaulty):
		verdict = checkers.Failed
		p.exit = notPassed
	case outcome.Err != nil:
		verdict = checkers.Broken
		p.exit = cmp.Or[error](p.exit, atFault)
	case outcome.Remembered:
		detail = "proven before"
		p.remembered++
	}
	line := fmt.Sprintf("%s %s %s", display.Mark(verdict), plain.Line(outcome.Case), theme.Faint.Render("("+detail+")"))
	if outcome.Err != nil {
		line += "\n  " + plain.Line(outcome.Err.Error())
	} else {
		p.proven++
	}
	_ = show(line) // The summary reports a stdout that is closed.
	p.sayProgress(outcome)
}

func (p *proofPrinter) sayProgress(outcome proof.Outcome) {
	const period = 20 * time.Second
	if outcome.CasesLeft == 0 || time.Since(p.lastProgress) < period {
		return
	}
	p.lastProgress = time.Now()
	progress := fmt.Sprintf("%d of the cases left", outcome.CasesLeft)
	if outcome.TimeLeft > 0 {
		progress += fmt.Sprintf(", for about %.0f min", math.Ceil(outcome.TimeLeft.Minutes()))
	}
	say(progress)
}

func (p *proofPrinter) summary() string {
	summary := fmt.Sprintf("\n%d of %d cases are proven.", p.proven, p.tried+p.skipped+len(p.leftOut))
	if p.remembered > 0 {
		summary += fmt.Sprintf(" This same program proved %d of them before, and did not run those now; --fresh does.", p.remembered)
	}
	if p.skipped > 0 {
		summary += fmt.Sprintf("\nIt skipped %d that only --cluster kind can prove.", p.skipped)
	}
	if len(p.leftOut) == 0 {
		return summary
	}
	summary += fmt.Sprintf("\nThe time limit left out %d:", len(p.leftOut))
	byVariant := map[string][]string{}
	for _, name := range p.leftOut {
		byVariant[path.Dir(name)] = append(byVariant[path.Dir(name)], path.Base(name))
	}
	for _, variant := range slices.Sorted(maps.Keys(byVariant)) {
		summary += "\n  " + plain.Line(variant+": "+strings.Join(slices.Sorted(slices.Values(byVariant[variant])), " "))
	}
	return summary
}
