package display

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

// StateMark is one cell of the board.
func StateMark(state protocol.State) string {
	switch state {
	case protocol.Done:
		return Mark(checkers.Passed)
	case protocol.Working:
		return theme.Warning.Render("●")
	case protocol.Left:
		return "○"
	}
	return Mark("")
}

// A BoardLine is a line of the board. One with a seat or a group can be opened.
type BoardLine struct {
	Key   string // the same from one moment to the next; empty for a line that cannot be opened
	Text  string
	Seat  int
	Group *protocol.Group
	Grid  bool // it has a cell for each assignment, from GridStart
}

const (
	// GridStart is after the cursor, the seat and the name.
	GridStart  = 2 + 4 + nameWidth + 1
	shownStuck = 5
	nameWidth  = 20
	// quietAfter is when a learner who has not been heard from is marked.
	quietAfter = 10 * time.Minute
)

// SeatAndName is a seat's number and name, in a column.
func SeatAndName(row protocol.Row) string {
	name := ansi.Truncate(plain.Line(row.Name), nameWidth, "…")
	return theme.Faint.Render(fmt.Sprintf("%3d ", row.Seat)) + name + strings.Repeat(" ", nameWidth+1-ansi.StringWidth(name))
}

// TimeStuck says how long a learner has gone without progress, and in what.
func TimeStuck(b protocol.Board, row protocol.Row) string {
	text := b.Ago(row.Since) + " in " + plain.Line(row.Lab)
	if b.Now.Sub(row.LastSeen) > quietAfter {
		text += theme.Faint.Render(", silent for " + b.Ago(row.LastSeen))
	}
	return text
}

// Board puts first what needs the instructor.
func Board(b protocol.Board) (lines []BoardLine) {
	say := func(text string) { lines = append(lines, BoardLine{Text: text}) }
	heading := func(text string) {
		say("")
		say(theme.Bold.Render(text))
	}
	seat := func(section string, row protocol.Row, text string) {
		lines = append(lines, BoardLine{Key: fmt.Sprint(section, row.Seat), Text: SeatAndName(row) + text, Seat: row.Seat, Grid: section == "row" && row.Joined})
	}
	joined := fmt.Sprintf("%d of %d have joined. ", b.Joined(), len(b.Rows))
	if b.JoiningOff {
		joined += "Joining is off. "
	}
	say(strings.TrimSpace(joined + Restrictions(b.Setup)))
	if hands := b.Hands(); len(hands) > 0 {
		heading("Raised hands")
		for _, row := range hands {
			seat("hand", row, theme.Warning.Render(b.Ago(row.Hand))+"  "+plain.Line(row.Note))
		}
	}
	if stuck := b.Stuck(); len(stuck) > 0 {
		heading("By cause")
		for _, group := range b.Groups {
			lines = append(lines, BoardLine{Key: "cause " + group.Cause, Text: plain.Line(group.String()), Group: &group})
		}
		heading("Longest without progress")
		for _, row := range stuck[:min(len(stuck), shownStuck)] {
			seat("stuck", row, TimeStuck(b, row))
		}
	}
	heading("Learners")
	if len(b.Items) == 0 {
		say("Nothing is assigned: `podschool class assign CHAPTER|LAB`.")
	}
	numbers, done := strings.Repeat(" ", GridStart), make([]int, len(b.Items))
	for i := range b.Items {
		numbers += fmt.Sprintf("%-3d", i+1)
	}
	lines = append(lines, BoardLine{Text: theme.Faint.Render(numbers), Grid: true})
	for _, row := range b.Rows {
		var cells string
		for i, state := range row.States {
			cells += StateMark(state) + "  "
			if state == protocol.Done {
				done[i]++
			}
		}
		if !row.Joined {
			cells = theme.Faint.Render("has not joined")
		}
		seat("row", row, cells)
	}
	say("  " + theme.Faint.Render("✓ done  ● at work  ○ put aside  · not begun"))
	say("")
	for i, item := range b.Items {
		say(fmt.Sprintf("%5d %s %s  %s", i+1, theme.Faint.Render(fmt.Sprintf("%3d done", done[i])), Assignment(item), DueTime(item, b.Now.Local())))
	}
	return lines
}

// LearnerRecord is a learner's evidence, and then their results.
func LearnerRecord(r protocol.Record, width int) string {
	var evidence, results []string
	for _, w := range r.Work {
		if w.State == protocol.New {
			continue
		}
		line := StateMark(w.State) + " " + plain.Line(w.Item)
		if w.Partial {
			line += fmt.Sprintf(" (%s): partly reported, with at least %s, %s", plain.Line(w.Variant), theme.Count(w.Checks, "check"), theme.Count(w.Hints, "hint"))
		} else if w.Attempts > 0 {
			line += fmt.Sprintf(" (%s): %d min, %s, %s", plain.Line(w.Variant), w.Seconds/60, theme.Count(w.Checks, "check"), theme.Count(w.Hints, "hint"))
		}
		if w.Solution {
			line += ", and the solution"
		}
		results = append(results, line)
		if w.State != protocol.Working {
			continue
		}
		evidence = append(evidence, theme.Bold.Render(plain.Line(w.Item))+fmt.Sprintf(": %d of %d objectives are met.", w.Latest.Met, w.Latest.Of))
		for _, cause := range w.Latest.Causes {
			evidence = append(evidence, theme.Hang(Mark(checkers.Failed)+" ", plain.Line(cause.Objective), width)+"\n"+row("  ", "Evidence", plain.Line(cause.Evidence), width))
		}
	}
	if results == nil {
		return "They have begun nothing."
	}
	return strings.Join(append(evidence, strings.Join(results, "\n")), "\n\n")
}
