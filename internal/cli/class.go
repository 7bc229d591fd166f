package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) class() *cobra.Command {
	command := &cobra.Command{
		Use: "class", Short: "Join a class, or teach one", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	group := func(title string, subcommands ...*cobra.Command) {
		command.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, subcommand := range subcommands {
			subcommand.GroupID = title
			command.AddCommand(subcommand)
		}
	}
	group("For learners:", c.join(), c.classStatus(), c.hand(), c.move(), c.leave())
	group("For the instructor:", c.serve(), c.assign(), c.unassign(), c.set(), c.message(), c.roster(), c.board(), c.report(), c.remove())
	group("For a hosted class:", c.deploy(), c.watch(), c.undeploy())
	command.AddCommand(c.hosted())
	return command
}

const sharing = `From now until you leave, its instructor gets your name, your --id if you give one, and, for the chapters and labs that they assign:
- when you read a chapter, and when you start, stop or pass a lab, and in which variant;
- each verdict, with the causes that the grader finds and their evidence, which quotes names and messages from the lab's cluster;
- when you take a hint or the solution.
If you start a lab from now on, and it is assigned while you are in it, it is reported from that start.
They also see your raised hand with its note, and when this laptop was last in touch.

Your shell, its history, your files, and all your other progress stay here.
The class can install and update packs of labs on this laptop, so join only one whose instructor you trust.`

func (c *cli) join() *cobra.Command {
	var who protocol.Entry
	command := &cobra.Command{
		Use: "join CODE", Short: "Join a class, after seeing what it will be told",
		Example: "  podschool class join 192.168.1.20:7443/abcd-efgh-... --name 'Ada Lovelace'",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("give the join code that your instructor shows")
			}
			return nil
		},
	}
	command.Flags().StringVar(&who.Name, "name", "", "your name, as the instructor knows it")
	command.Flags().StringVar(&who.ID, "id", "", "your e-mail address, login or student number, if the class's roster needs it")
	agreed := command.Flags().BoolP("yes", "y", false, "agree to the sharing without being asked")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		invitation, err := a.Class.LookUp(ctx, strings.Join(args, ""))
		if err != nil {
			return err
		} else if invitation.Known {
			return showClass(ctx, a)
		}
		offer := fmt.Sprintf("This is %q, at %s.", plain.Line(invitation.Class), invitation.Address)
		if invitation.Learner != "" {
			offer += fmt.Sprintf(" The code is for the seat of %s.", plain.Line(invitation.Learner))
		}
		if err := show(theme.Hang("", offer+"\n\n"+sharing, width()) + "\n"); err != nil {
			return err
		}
		if !*agreed && !confirm(ctx, "Join?") {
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

// showClass shows what it last heard, if the server does not answer.
func showClass(ctx context.Context, a *app.App) error {
	err := a.Class.Sync(ctx)
	m := a.Class.Status()
	if !m.Joined() {
		return err
	}
	text := theme.Hang("", strings.TrimSpace(display.Seat(m)+" "+display.Restrictions(m.Setup)+"\n"+display.Message(m.Setup)), width()) + "\n"
	for _, item := range m.Items {
		verb := "read"
		if item.Lab {
			verb = "start"
		}
		text += fmt.Sprintf("\n%s %s  %s\n    %s", display.Done(m.Finished(item)), display.Assignment(item), display.DueTime(item, a.Now()), theme.Accent.Render("podschool "+verb+" "+plain.Line(item.ID)))
	}
	if len(m.Items) == 0 {
		text += "\nNothing is assigned yet. `podschool` shows it when something is."
	}
	if err != nil && m.Queued > 0 {
		err = fmt.Errorf("%w; %s queued, and will be sent when it can be", err, theme.Count(m.Queued, "result"))
	}
	return errors.Join(show(text), err)
}

func (c *cli) classStatus() *cobra.Command {
	return &cobra.Command{
		Use: "status", Short: "Send what is queued, and show your assignments", Args: cobra.NoArgs,
		RunE: c.withApp(func(ctx context.Context, a *app.App, _ []string) error { return showClass(ctx, a) }),
	}
}

func (c *cli) hand() *cobra.Command {
	command := &cobra.Command{
		Use: "hand [NOTE]", Short: "Raise your hand", ValidArgsFunction: cobra.NoFileCompletions,
		Example: "  podschool class hand 'the pods are Ready, and it still fails'\n  podschool class hand --down",
	}
	down := command.Flags().Bool("down", false, "lower it")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		switch err := a.Class.SetHand(ctx, !*down, strings.Join(args, " ")); {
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
		Use: "move", Short: "Get a code that takes your seat to another laptop", Args: cobra.NoArgs,
		Example: "  podschool class move\n  podschool class move --seat 7",
	}
	seat := command.Flags().Int("seat", 0, "as the instructor, for a learner whose laptop is lost")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) (err error) {
		var code string
		if command.Flags().Changed("seat") {
			err = instructor.WithClient(a.Home.ClassDir(), func(client *protocol.Client) (err error) {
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
	command := &cobra.Command{Use: "leave", Short: "End the sharing with your class", Args: cobra.NoArgs}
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
