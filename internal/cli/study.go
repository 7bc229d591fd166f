package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/internal/study"
)

// given is a flag's value, or nil if the flag was left out.
func given[T any](command *cobra.Command, flag string, value *T) *T {
	if command.Flags().Changed(flag) {
		return value
	}
	return nil
}

func (a *app) interview() *cobra.Command {
	var options study.Options
	command := &cobra.Command{
		Use: "interview", Short: "Take a mock interview against a clock", Args: cobra.NoArgs,
		Long: "Interview mixes questions to answer aloud, graded questions and, from 15 minutes, one to three live incidents.\n" +
			"It leans to your weakest topics. If one was interrupted, it offers to resume that.",
		Example: "  podschool interview\n  podschool interview --minutes 45 --topics dns,probes,rbac\n  podschool interview --seed 7\n  podschool interview --report > interview.md",
	}
	command.Flags().IntVar(&options.Minutes, "minutes", study.DefaultMinutes, fmt.Sprintf("the time on the clock, from %d to %d", study.MinMinutes, study.MaxMinutes))
	command.Flags().StringSliceVar(&options.Topics, "topics", nil, "chapters to ask about, with commas between them (default: all of the course's, and none of a pack's)")
	seed := command.Flags().Uint64("seed", 0, "ignore your history, and draw the interview by a number, which gives everyone the same")
	report := command.Flags().Bool("report", false, "print the last interview's report as Markdown")
	for _, flag := range []string{"minutes", "topics", "seed"} {
		command.MarkFlagsMutuallyExclusive("report", flag)
	}
	completeFlag(command, "topics", a.complete(chapterIDs))
	command.RunE = a.inSchool(func(ctx context.Context, s *school.School, _ []string) (err error) {
		if *report {
			return printReport(ctx, s)
		}
		options.Seed = given(command, "seed", seed)
		options, err = s.InterviewOptions(options)
		if err != nil {
			return err
		} else if !interactive() {
			return school.Mistake{Err: errors.New("an interview needs a terminal; run it in one, with nothing piped or redirected")}
		}
		return a.TUI(ctx, s, look.Opening{Interview: &options})
	})
	return command
}

func printReport(ctx context.Context, s *school.School) error {
	agenda, err := s.Agenda(ctx)
	if err != nil {
		return err
	} else if agenda.Ended.ID == "" {
		return school.Mistake{Err: errors.New("no interview has ended yet; `podschool interview` starts or resumes one")}
	}
	_, err = os.Stdout.WriteString(look.InterviewReport(agenda.Report(agenda.Ended)))
	return err
}

func (a *app) review() *cobra.Command {
	return &cobra.Command{
		Use: "review [CHAPTER]", Short: "Go over the questions and labs that are due", Args: cobra.MaximumNArgs(1),
		Long: "Review brings back what you are about to forget. A lab returns in another variant, and sooner if it took help.\n" +
			"With a chapter, it asks that chapter's new questions, or else its due ones. With no terminal, it lists what is due.",
		Example: "  podschool review\n  podschool review dns", ValidArgsFunction: a.complete(chapterIDs),
		RunE: a.inSchool(func(ctx context.Context, s *school.School, args []string) error {
			opening := look.Opening{Review: true}
			if len(args) > 0 {
				chapter, err := s.Chapter(args[0])
				opening.Chapter = chapter.ID
				if err != nil {
					return err
				} else if !interactive() {
					return school.Mistake{Err: fmt.Errorf("answering needs a terminal; `podschool read %s/questions` prints the questions", chapter.ID)}
				}
			}
			if interactive() {
				return a.TUI(ctx, s, opening)
			}
			agenda, err := s.Agenda(ctx)
			if err != nil {
				return err
			}
			due := agenda.Due()
			return show(look.Hang("", look.Due(due), width()) + look.Tasks(due.Tasks(), true, width()))
		}),
	}
}

func (a *app) plan() *cobra.Command {
	command := &cobra.Command{
		Use: "plan", Short: "Lay out the days up to your interview", Args: cobra.NoArgs,
		Long: "Plan puts your weakest topics first, after those that they build on, and says what does not fit.\n" +
			"It remembers the date and the minutes, and is made anew from each result. The home screen has today's part.",
		Example: "  podschool plan --date 2027-03-15 --minutes-a-day 90\n  podschool plan\n  podschool plan --clear",
	}
	date := command.Flags().String("date", "", "the day of the interview, as YYYY-MM-DD")
	minutes := command.Flags().Int("minutes-a-day", 0, fmt.Sprintf("the time that you have (default: as before, or %d)", study.DefaultMinutesADay))
	forget := command.Flags().Bool("clear", false, "forget the date and the minutes")
	command.MarkFlagsMutuallyExclusive("clear", "date")
	command.MarkFlagsMutuallyExclusive("clear", "minutes-a-day")
	command.RunE = a.inSchool(func(ctx context.Context, s *school.School, _ []string) error {
		if *forget {
			if err := s.ClearGoal(ctx); err != nil {
				return err
			}
			return show("You have no plan now. Your progress is kept.")
		}
		if date, minutes := given(command, "date", date), given(command, "minutes-a-day", minutes); date != nil || minutes != nil {
			if err := s.SetGoal(ctx, date, minutes); err != nil {
				return err
			}
		}
		agenda, err := s.Agenda(ctx)
		if err != nil {
			return err
		}
		plan := agenda.Plan(agenda.Goal)
		if plan.Past() {
			return school.Mistake{Err: fmt.Errorf("your interview's date, %s, is in the past; give the next with --date, or add --clear", plan.Date)}
		}
		text := look.Plan(plan, agenda.Enough(agenda.Goal), true, width())
		if plan.Date == 0 {
			return show(text, "Next: `podschool plan --date YYYY-MM-DD`.")
		}
		return show(text)
	})
	return command
}
