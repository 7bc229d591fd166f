package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/sandbox"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

const yesUsage = "answer yes to each question, such as whether to discard a running lab"

func (c *cli) start() *cobra.Command {
	var request session.Request
	command := &cobra.Command{
		Use:   "start LAB|FOLDER",
		Short: "Set a lab up on a fresh cluster",
		Long:  "Start makes a fresh cluster, sets the lab up, and returns once its fault shows.\nThe lab runs until `podschool stop`, also if you close the terminal.",
		Example: `  podschool start stuck-namespace
  podschool start stuck-namespace --cluster embedded --variant pod-finalizer
  podschool start ./my-lab`,
		Args:              oneName("lab", "list"),
		ValidArgsFunction: c.completeLabOrFolder,
	}
	clusterFlag(command, &request.Cluster)
	command.Flags().StringVar(&request.Variant, "variant", "", "the root cause to plant (default: one that you have tried least)")
	seed := command.Flags().Uint64("seed", 0, "pick the variant by a number, which gives everyone the same")
	command.Flags().BoolVarP(&request.Discard, "yes", "y", false, yesUsage)
	command.MarkFlagsMutuallyExclusive("variant", "seed")
	completeFlag(command, "variant", c.complete(variantNames))
	command.RunE = c.withSyncedApp(func(ctx context.Context, a *app.App, args []string) error {
		request.Seed = ifGiven(command, "seed", seed)
		var err error
		find := a.Course.LabOrFolder
		if sandbox.OfSeat() != "" {
			find = a.Course.Lab // The scripts of a learner's own lab would run beside the grader.
		}
		request.Lab, err = find(args[0])
		if err != nil && instructor.IsExam(args[0]) {
			return startClassExam(ctx, a, strings.ToLower(args[0]), request)
		}
		if err != nil {
			return err
		}
		return startLab(ctx, a, withYes(request))
	})
	return command
}

// startOrAsk asks before it discards a running lab, if there is someone to ask.
func startOrAsk(ctx context.Context, a *app.App, request session.Request) error {
	if request.Ask == nil {
		request.Ask = asker(ctx)
	}
	err := a.Session.Start(ctx, request, say)
	if running, ok := errors.AsType[session.AlreadyRunningError](err); ok && request.Ask != nil {
		request.Discard = request.Ask(running.Question())
		if !request.Discard && running.Lost {
			return usererr.Errorf("nothing was started; `podschool resume` brings %s back", running.Lab)
		}
		if !request.Discard {
			return usererr.Errorf("nothing was started, and %s runs on", running.Lab)
		}
		err = a.Session.Start(ctx, request, say)
	}
	return err
}

func startLab(ctx context.Context, a *app.App, request session.Request) error {
	if err := startOrAsk(ctx, a, request); err != nil {
		return err
	}
	status, err := a.Session.Status(ctx)
	if err != nil {
		return err
	}
	defer showClassWarnings(a.Class)
	if err := showBrief(request.Lab, status.Files); err != nil {
		return err
	}
	return showKept(status)
}

// withYes answers every question of a start, if --yes was given.
func withYes(request session.Request) session.Request {
	if request.Discard {
		request.Ask = func(string) bool { return true }
	}
	return request
}

// showKept is not wrapped, so that a path can be copied.
func showKept(status session.Status) error {
	if len(status.Kept) == 0 {
		return nil
	}
	text := "\nThe lab's files are put back. Your edited ones are kept as:"
	for _, path := range status.Kept {
		text += "\n  " + plain.Line(path)
	}
	return show(text)
}

func showBrief(lab *labs.Lab, files string) error {
	if !lab.Graded() {
		return showMarkdown(display.Brief(lab), nextSteps(
			step{"podschool shell", "opens a shell with kubectl"},
			step{"podschool", "then p, shows it with its picture and timeline"},
			step{"podschool stop", "removes the cluster"},
		))
	}
	objectives := theme.Bold.Render("Objectives")
	for _, objective := range lab.Objectives {
		objectives += "\n" + theme.Hang(display.Mark("")+" ", objective.Text, width())
	}
	if len(lab.Files()) > 0 {
		objectives += "\n\nThe lab's files are in " + plain.Line(files)
	}
	return showMarkdown(display.Brief(lab), objectives, nextSteps(
		step{"podschool shell", "opens a shell with kubectl, among the lab's files"},
		step{"podschool check", "grades the cluster, and says why"},
		step{"podschool hint", "helps, one step at a time"},
		step{"podschool stop", "removes the cluster"},
	))
}

func (c *cli) reset() *cobra.Command {
	return &cobra.Command{
		Use:     "reset",
		Short:   "Start the running lab again, on a fresh cluster",
		Args:    cobra.NoArgs,
		Example: "  podschool reset",
		RunE: c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
			if err := a.Session.Reset(ctx, say); err != nil {
				return err
			}
			status, err := a.Session.Status(ctx)
			if err != nil {
				return err
			}
			defer showClassWarnings(a.Class)
			if err := show("The lab is as it began. `podschool status` shows its brief."); err != nil {
				return err
			}
			return showKept(status)
		}),
	}
}

func (c *cli) resume() *cobra.Command {
	return &cobra.Command{
		Use:     "resume",
		Short:   "Bring the lab back after a reboot or a crash, with your work in it",
		Long:    "Resume boots the lab's cluster from what it stored: your objects, volumes and changes.\nEvery container starts anew, which never counts against you.",
		Args:    cobra.NoArgs,
		Example: "  podschool resume",
		RunE: c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
			resumed, err := a.Session.Resume(ctx, say)
			if err != nil {
				return err
			}
			if !resumed {
				return show("The lab is running, so there is nothing to resume. `podschool status` shows its brief.")
			}
			return show("The lab is back with your work in it, and its containers have started anew. `podschool status` shows its brief.")
		}),
	}
}

func (c *cli) stop() *cobra.Command {
	return &cobra.Command{
		Use:     "stop",
		Short:   "Remove the lab's cluster, without asking",
		Args:    cobra.NoArgs,
		Example: "  podschool stop",
		RunE: c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
			defer showClassWarnings(base.Class)
			stopped, err := base.Workspace.Stop(ctx, say)
			if err != nil {
				return err
			}
			if !stopped {
				return show("No lab is running.")
			}
			return show("The lab's cluster is removed. Your progress and your files are kept.")
		}),
	}
}

func (c *cli) status() *cobra.Command {
	command := &cobra.Command{
		Use:     "status",
		Short:   "Show the running lab and its brief",
		Args:    cobra.NoArgs,
		Example: "  podschool status\n  podschool status --json",
	}
	asJSON := jsonFlag(command)
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		status, err := a.Session.Status(ctx)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return showJSON(status)
		case status.State == session.None:
			return show("No lab is running. `podschool list` shows the labs, and `podschool start LAB` starts one.")
		case status.State != session.Running:
			return show(plain.Line(fmt.Sprintf("%s: %s.", status.Lab, status.Problem)))
		case status.Lab == exam.PracticeID && status.Exam:
			return show("A round of practice is running. `podschool` goes back to it.")
		case status.Exam:
			return showExam(ctx, a)
		}
		lab, err := a.Session.Lab()
		if err != nil {
			return err
		}
		if status.Incident != "" {
			return showMarkdown(display.Brief(lab), "This is an interview's incident. `podschool interview` resumes it.")
		}
		// The variant's name would give the cause away.
		summary := fmt.Sprintf("%s is running on the %s cluster.", status.Lab, status.Cluster)
		if lab.Graded() {
			summary += fmt.Sprintf(" Hints taken: %d.", status.Hints)
		}
		if status.Passed {
			summary += " You have passed it."
		}
		if err := show(summary + "\n"); err != nil {
			return err
		}
		return showBrief(lab, status.Files)
	})
	return command
}
