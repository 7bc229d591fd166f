package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

const sharing = `From now until you leave, its instructor gets your name, your --id if you give one, and, for the chapters and labs that they assign:
- when you read a chapter, and when you start, stop or pass a lab, and in which variant;
- each verdict, with the causes that the grader finds and their evidence, which quotes names and messages from the lab's cluster;
- when you take a hint or the solution;
- of an exam that they assign, when you start and end it, and your score.
If you start a lab from now on, and it is assigned while you are in it, it is reported from that start.
They also see your raised hand with its note, and when this laptop was last in touch.

Your shell, its history, your files, and all your other progress stay here.
The class can install and update packs of labs on this laptop, so join only one whose instructor you trust.`

func (c *cli) join() *cobra.Command {
	var who protocol.Entry
	command := &cobra.Command{
		Use:     "join CODE",
		Short:   "Join a class, after seeing what it will be told",
		Example: "  podschool class join 192.168.1.20:7443/abcd-efgh-... --name 'Ada Lovelace'",
		Args:    withMessage(cobra.MinimumNArgs(1), "give the join code that your instructor shows"),
	}
	command.Flags().StringVar(&who.Name, "name", "", "your name, as the instructor knows it")
	command.Flags().StringVar(&who.ID, "id", "", "your e-mail address, login or student number, if the class's roster needs it")
	agreed := command.Flags().BoolP("yes", "y", false, "agree to the sharing without being asked")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		invitation, err := a.Class.LookUp(ctx, strings.Join(args, ""))
		if err != nil {
			return err
		}
		if invitation.Known {
			return showClass(ctx, a)
		}
		if err := showInvitation(invitation); err != nil {
			return err
		}
		confirmed := *agreed || confirm(ctx, "Join?")
		if !confirmed {
			return usererr.Errorf("you have not joined, and nothing was shared; answer yes, or add --yes")
		}
		if who.Name == "" && invitation.Learner == "" {
			who.Name = prompt(ctx, "Your name: ")
		}
		if err := joinAs(ctx, a, invitation, who); err != nil {
			return err
		}
		return showClass(ctx, a)
	})
	return command
}

func showInvitation(invitation member.Invitation) error {
	text := fmt.Sprintf("This is %q, at %s.", plain.Line(invitation.Class), invitation.Address)
	if invitation.Learner != "" {
		text += fmt.Sprintf(" The code is for the seat of %s.", plain.Line(invitation.Learner))
	}
	return show(theme.Hang("", text+"\n\n"+sharing, width()) + "\n")
}

// joinAs asks a learner at a terminal for an id, if the roster needs one. A script is told which flag to add.
func joinAs(ctx context.Context, a *app.App, invitation member.Invitation, who protocol.Entry) error {
	err := a.Class.Join(ctx, invitation, who)
	if protocol.NeedsID(err) && who.ID == "" && interactive() {
		tell("The class needs more to find you: " + err.Error() + ".")
		who.ID = prompt(ctx, "Your e-mail address, login or student number: ")
		err = a.Class.Join(ctx, invitation, who)
	}
	switch {
	case protocol.NeedsID(err):
		return fmt.Errorf("%w, with --id", err)
	case protocol.NeedsName(err):
		return fmt.Errorf("%w, with --name", err)
	}
	return err
}

// showClass shows what was last heard, if the server does not answer.
func showClass(ctx context.Context, a *app.App) error {
	syncErr := a.Class.Sync(ctx)
	status := a.Class.Status()
	if !status.Joined() {
		return syncErr
	}
	if err := show(classText(status, a.Now())); err != nil {
		return err
	}
	if syncErr != nil && status.Queued > 0 {
		return fmt.Errorf("%w; %s queued, and will be sent when it can be", syncErr, theme.Count(status.Queued, "result"))
	}
	return syncErr
}

func classText(status member.Status, now time.Time) string {
	header := display.Seat(status) + " " + display.Restrictions(status.Setup) + "\n" + display.Message(status.Setup)
	text := theme.Hang("", strings.TrimSpace(header), width()) + "\n"
	if len(status.Items) == 0 {
		return text + "\nNothing is assigned yet. `podschool` shows it when something is."
	}
	for _, item := range status.Items {
		command := "podschool read "
		if item.Lab {
			command = "podschool start "
		}
		standing := display.DueTime(item, now)
		if mark, marked := status.Marks[item.ID]; marked {
			standing = display.MarkText(mark)
		}
		text += fmt.Sprintf("\n%s %s  %s", display.Done(status.Finished(item)), display.Assignment(item), standing)
		if terms := display.Terms(item, now); terms != "" && !status.Finished(item) {
			text += "\n    " + theme.Faint.Render(terms)
		}
		text += "\n    " + theme.Accent.Render(command+plain.Line(item.LabID()))
	}
	if total := display.TotalMarks(status); total != "" {
		text += "\n\n" + total
	}
	return text
}

func (c *cli) classStatus() *cobra.Command {
	return &cobra.Command{
		Use:   "status",
		Short: "Send what is queued, and show your assignments",
		Long:  "Status sends what is queued, and shows your assignments.\nFor the instructor of a hosted class, it shows what is wrong with any seat, and its remedy.",
		Args:  cobra.NoArgs,
		RunE: c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
			if deploy.HasKeys(a.Home.ClassDir()) && !a.Class.Status().Joined() {
				return instructor.WithClient(a.Home.ClassDir(), func(client *protocol.Client) error { return showSeats(ctx, client) })
			}
			return showClass(ctx, a)
		}),
	}
}

func (c *cli) hand() *cobra.Command {
	command := &cobra.Command{
		Use:               "hand [NOTE]",
		Short:             "Raise your hand",
		ValidArgsFunction: cobra.NoFileCompletions,
		Example:           "  podschool class hand 'the pods are Ready, and it still fails'\n  podschool class hand --down",
	}
	down := command.Flags().Bool("down", false, "lower it")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		err := a.Class.SetHand(ctx, !*down, strings.Join(args, " "))
		switch {
		case err != nil:
			return err
		case a.Class.Status().Queued > 0:
			return show("The class server does not answer, so the instructor cannot see that yet. It is queued.")
		case *down:
			return show("Your hand is down.")
		}
		return show("Your hand is up.")
	})
	return command
}

func (c *cli) move() *cobra.Command {
	command := &cobra.Command{
		Use:     "move",
		Short:   "Get a code that takes your seat to another laptop",
		Args:    cobra.NoArgs,
		Example: "  podschool class move\n  podschool class move --seat 7",
	}
	seat := command.Flags().Int("seat", 0, "as the instructor, for a learner whose laptop is lost")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		var code string
		var err error
		if command.Flags().Changed("seat") {
			err = instructor.WithClient(a.Home.ClassDir(), func(client *protocol.Client) error {
				var err error
				code, err = client.MoveSeat(ctx, *seat)
				return err
			})
		} else {
			code, err = a.Class.MoveCode(ctx)
		}
		if err != nil {
			return err
		}
		if _, err := protocol.ParseShortCode(code); err == nil {
			fmt.Fprintln(os.Stderr, "Run ssh with the new key, and give this as the join code. It works once, within a day:")
			return show(code)
		}
		fmt.Fprintln(os.Stderr, "Run this on the other laptop. It works once, within a day:")
		return show("podschool class join " + code)
	})
	return command
}

func (c *cli) leave() *cobra.Command {
	command := &cobra.Command{
		Use:   "leave",
		Short: "End the sharing with your class",
		Args:  cobra.NoArgs,
	}
	drop := command.Flags().BoolP("yes", "y", false, "drop results that cannot be sent")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		if err := a.Class.Leave(ctx, *drop); err != nil {
			return err
		}
		return show("You have left, and nothing more is sent. The class keeps the results that it has, and you keep your progress and its packs.\n" +
			"To have your seat again, ask the instructor for a code from `podschool class move --seat`.")
	})
	return command
}
