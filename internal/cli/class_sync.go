package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/school"
)

// inSyncedSchool is inSchool with the packs that the class has just handed out, for a command that names or lists chapters and labs.
func (a *app) inSyncedSchool(run func(context.Context, *school.School, []string) error) runner {
	sync := a.inHome(func(ctx context.Context, home *school.Home, args []string) error {
		var wanted string
		if len(args) > 0 {
			wanted, _, _ = strings.Cut(args[0], "/") // A chapter may come with a section.
		}
		err := home.SyncPacks(ctx, wanted)
		if err != nil && ctx.Err() == nil {
			warn("Your class may have packs that are not here yet: " + plain.Text(err.Error()))
		}
		return ctx.Err()
	})
	return func(command *cobra.Command, args []string) error {
		if err := sync(command, args); err != nil {
			return err
		}
		return a.inSchool(run)(command, args)
	}
}

// warnOfClass ends a command that may have had something to tell the class. It is silent if all is well.
func warnOfClass(home *school.Home) {
	for _, note := range look.ClassNotes(home.Membership()) {
		warn(note)
	}
}

func warn(text string) { tell(look.Warning.Render(text)) }

// checkNotes says what keeps a check's result from counting in the class.
func checkNotes(m school.Membership) []string {
	if m.Problem != nil && m.Held {
		return append(look.ClassNotes(m), look.HeldNote)
	}
	return look.ClassNotes(m)
}

// classLines are checkNotes, for below the verdict.
func classLines(home *school.Home) (text string) {
	for _, note := range checkNotes(home.Membership()) {
		text += look.Hang("", look.Warning.Render(note), width()) + "\n"
	}
	return text
}

// A checkResult is what `check --json` prints.
type checkResult struct {
	checkers.Report
	Class *classResult `json:"class,omitempty"` // of a learner who is in one
}

type classResult struct {
	Assigned     bool   `json:"assigned"` // as far as this laptop knows
	Queued       int    `json:"queued"`   // results that the class has yet to hear of
	OtherVariant bool   `json:"other_variant"`
	Note         string `json:"note,omitempty"`
}

func withClass(report checkers.Report, home *school.Home) checkResult {
	m := home.Membership()
	if !m.Joined() {
		return checkResult{Report: report}
	}
	return checkResult{report, &classResult{m.Assigned, m.Queued, m.OtherVariant, strings.Join(checkNotes(m), " ")}}
}
