package display

import (
	"fmt"
	"slices"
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
	case protocol.Unassigned:
		return " "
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
	padding := strings.Repeat(" ", nameWidth+1-ansi.StringWidth(name))
	return theme.Faint.Render(fmt.Sprintf("%3d ", row.Seat)) + name + padding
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
func Board(b protocol.Board) []BoardLine {
	joined := fmt.Sprintf("%d of %d have joined. ", b.Joined(), len(b.Rows))
	if b.JoiningOff {
		joined += "Joining is off. "
	}
	header := []BoardLine{{Text: strings.TrimSpace(joined + Restrictions(b.Setup))}}
	return slices.Concat(header, handLines(b), stuckLines(b), gridLines(b), itemLines(b))
}

func heading(text string) []BoardLine {
	return []BoardLine{{}, {Text: theme.Bold.Render(text)}}
}

// seatLine has the section in its key, since a learner can be in several.
func seatLine(section string, row protocol.Row, text string) BoardLine {
	return BoardLine{Key: fmt.Sprint(section, row.Seat), Text: SeatAndName(row) + text, Seat: row.Seat}
}

func handLines(b protocol.Board) []BoardLine {
	hands := b.Hands()
	if len(hands) == 0 {
		return nil
	}
	lines := heading("Raised hands")
	for _, row := range hands {
		text := theme.Warning.Render(b.Ago(row.Hand)) + "  " + plain.Line(row.Note)
		lines = append(lines, seatLine("hand", row, text))
	}
	return lines
}

func stuckLines(b protocol.Board) []BoardLine {
	stuck := b.Stuck()
	if len(stuck) == 0 {
		return nil
	}
	lines := heading("By cause")
	for _, group := range b.Groups {
		lines = append(lines, BoardLine{Key: "cause " + group.Cause, Text: plain.Line(group.String()), Group: &group})
	}
	lines = append(lines, heading("Longest without progress")...)
	for _, row := range stuck[:min(len(stuck), shownStuck)] {
		lines = append(lines, seatLine("stuck", row, TimeStuck(b, row)))
	}
	return lines
}

// gridLines has a line for each learner, and a column for each assignment.
func gridLines(b protocol.Board) []BoardLine {
	lines := heading("Learners")
	if len(b.Items) == 0 {
		lines = append(lines, BoardLine{Text: "Nothing is assigned: `podschool class assign CHAPTER|LAB`."})
	}
	numbers := strings.Repeat(" ", GridStart)
	for i := range b.Items {
		numbers += fmt.Sprintf("%-3d", i+1)
	}
	lines = append(lines, BoardLine{Text: theme.Faint.Render(numbers), Grid: true})
	for _, row := range b.Rows {
		line := seatLine("row", row, gridCells(row))
		line.Grid = row.Joined
		lines = append(lines, line)
	}
	legend := "  " + theme.Faint.Render("✓ done  ● at work  ○ put aside  · not begun")
	return append(lines, BoardLine{Text: legend})
}

func gridCells(row protocol.Row) string {
	if !row.Joined {
		return theme.Faint.Render("has not joined")
	}
	var cells string
	for _, state := range row.States {
		cells += StateMark(state) + "  "
	}
	return cells
}

// itemLines names the grid's columns.
func itemLines(b protocol.Board) []BoardLine {
	done := make([]int, len(b.Items))
	for _, row := range b.Rows {
		for i, state := range row.States {
			if state == protocol.Done {
				done[i]++
			}
		}
	}
	lines := []BoardLine{{}}
	for i, item := range b.Items {
		count := theme.Faint.Render(fmt.Sprintf("%3d done", done[i]))
		text := fmt.Sprintf("%5d %s %s  %s", i+1, count, Assignment(item), DueTime(item, b.Now.Local()))
		lines = append(lines, BoardLine{Text: text})
	}
	return lines
}

// LearnerRecord is the evidence from a learner's running labs, and then their results.
func LearnerRecord(record protocol.Record, width int) string {
	var evidence, results []string
	for _, work := range record.Work {
		if work.State == protocol.New || work.State == protocol.Unassigned {
			continue
		}
		results = append(results, resultLine(work))
		if work.State == protocol.Working {
			evidence = append(evidence, evidenceOf(work, width)...)
		}
	}
	if len(results) == 0 {
		return "They have begun nothing."
	}
	return strings.Join(append(evidence, strings.Join(results, "\n")), "\n\n")
}

func resultLine(work protocol.Work) string {
	line := StateMark(work.State) + " " + plain.Line(work.Item)
	effort := theme.Count(work.Checks, "check") + ", " + theme.Count(work.Hints, "hint")
	switch {
	case work.Score != nil:
		line += fmt.Sprintf(": %g of 100, in %d min", *work.Score, work.Seconds/60)
	case !work.BeganAt.IsZero():
		line += ": begun, and not submitted"
	case work.Partial:
		line += fmt.Sprintf(" (%s): partly reported, with at least %s", plain.Line(work.Variant), effort)
	case work.Attempts > 0:
		line += fmt.Sprintf(" (%s): %d min, %s", plain.Line(work.Variant), work.Seconds/60, effort)
	}
	if work.CauseSeen {
		line += ", the cause shown"
	}
	if work.Solution {
		line += ", and the solution"
	}
	if work.Mark != nil {
		line += "; " + MarkText(*work.Mark)
	}
	return line
}

func evidenceOf(work protocol.Work, width int) []string {
	met := fmt.Sprintf(": %d of %d objectives are met.", work.Latest.Met, work.Latest.Of)
	paragraphs := []string{theme.Bold.Render(plain.Line(work.Item)) + met}
	for _, cause := range work.Latest.Causes {
		objective := theme.Hang(Mark(checkers.Failed)+" ", plain.Line(cause.Objective), width)
		paragraphs = append(paragraphs, objective+"\n"+labelled("  ", "Evidence", plain.Line(cause.Evidence), width))
	}
	return paragraphs
}
