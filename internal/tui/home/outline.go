package home

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

const (
	nextStepRow = 0 // the outline's rows follow it
	noRow       = -1
)

// A row is something that can be selected and opened: a chapter, or one of its steps.
type row struct {
	chapter string // its id, if the row is the chapter's own
	above   string // the heading of the part that begins with this row
	below   string
	text    string
	action  string // what the header says when this row is the next step
	done    bool
	open    func()
}

// An outlineLine is a line on the screen. That of a heading has noRow.
type outlineLine struct {
	text string
	row  int
}

// rows returns the next step, followed by each chapter, and by the steps of the one that is unfolded.
func (s *Screen) rows() []row {
	chapters := s.Study.Outline.Chapters
	unfolded := s.unfoldedChapter()
	var outline []row
	for i, chapter := range chapters {
		own := s.steps(chapter)
		first := s.chapterRow(chapter, firstNotDone(own) < 0, chapter.ID == unfolded)
		if chapter.Part != "" && (i == 0 || chapters[i-1].Part != chapter.Part) {
			first.above = s.partHeading(chapter.Part)
		}
		outline = append(outline, first)
		if chapter.ID == unfolded {
			outline = append(outline, own...)
		}
	}
	return append([]row{s.nextStep()}, outline...)
}

// unfoldedChapter is the learner's pick, or else the chapter of the unsolved lab, or else that of the course's next step.
func (s *Screen) unfoldedChapter() string {
	if s.unfolded != nil {
		return *s.unfolded
	}
	if running := s.runningChapter(); running >= 0 && s.Current.Unsolved() {
		return s.Study.Outline.Chapters[running].ID
	}
	chapter, _ := s.upcoming()
	return chapter
}

// runningChapter is the index of the chapter that has the current lab, or -1.
func (s *Screen) runningChapter() int {
	isCurrent := func(lab study.LabEntry) bool { return lab.ID == s.Current.Status.Lab }
	return slices.IndexFunc(s.Study.Outline.Chapters, func(chapter study.ChapterEntry) bool {
		return slices.ContainsFunc(chapter.Labs, isCurrent)
	})
}

// upcoming is the course's first step that is not done, and its chapter, which is empty if there is none.
// After a pass it goes on from that chapter's labs, as the lab screen does.
func (s *Screen) upcoming() (chapter string, step row) {
	chapters := s.Study.Outline.Chapters
	if running := s.runningChapter(); running >= 0 && s.Current.Status.Passed {
		for _, lab := range chapters[running].Labs {
			if lab.Status != study.LabPassed {
				return chapters[running].ID, s.labRow(lab)
			}
		}
		chapters = slices.Concat(chapters[running+1:], chapters[:running+1])
	}
	for _, entry := range chapters {
		steps := s.steps(entry)
		if index := firstNotDone(steps); index >= 0 {
			return entry.ID, steps[index]
		}
	}
	return "", row{}
}

// toggle folds a chapter, or unfolds it and selects its first step that is not done.
func (s *Screen) toggle(chapter study.ChapterEntry) {
	id := chapter.ID
	step := 1 + max(0, firstNotDone(s.steps(chapter)))
	if s.unfoldedChapter() == id {
		id = ""
		step = 0
	}
	s.unfolded = &id
	s.cursor = step + slices.IndexFunc(s.rows(), func(r row) bool { return r.chapter == chapter.ID })
}

func (s *Screen) partHeading(part string) string {
	const barWidth = 12
	var done, total int
	for _, chapter := range s.Study.Outline.Chapters {
		if chapter.Part != part {
			continue
		}
		for _, step := range s.steps(chapter) {
			total++
			if step.done {
				done++
			}
		}
	}
	name := widget.Pad(theme.Accent.Bold(true).Render(part), s.noteColumn())
	percent := 100 * done / total
	return name + theme.Bar(theme.Accent, percent, barWidth) + theme.Faint.Render(fmt.Sprintf(" %d%%", percent))
}

// noteColumn is where the figures begin.
func (s *Screen) noteColumn() int { return s.Window.Width - 24 }

// line lays a row out. The selection's mark comes before it.
func (s *Screen) line(text, note string) string {
	const markWidth = 2
	return widget.Pad(text, s.noteColumn()-markWidth-1) + " " + note
}

func (s *Screen) chapterRow(chapter study.ChapterEntry, done, unfolded bool) row {
	const mostMarks = 12
	var marks string
	for _, lab := range chapter.Labs[:min(len(chapter.Labs), mostMarks)] {
		marks += display.LabMark(lab.Status)
	}
	labs := theme.Faint.Render(widget.Pad(theme.Count(len(chapter.Labs), "lab"), len("12 labs ")))
	r := row{chapter: chapter.ID, text: s.line(display.Done(done)+" "+chapter.Title, labs+marks), open: func() { s.toggle(chapter) }}
	if unfolded {
		r.text = s.line(display.Done(done)+" "+theme.Bold.Render(chapter.Title), "")
		r.below = theme.Hang("    ", chapter.Summary, s.Window.Width)
	}
	return r
}

func (s *Screen) steps(chapter study.ChapterEntry) []row {
	steps := []row{s.readingRow(chapter), s.questionsRow(chapter)}
	for _, lab := range chapter.Labs {
		steps = append(steps, s.labRow(lab))
	}
	return steps
}

func (s *Screen) stepLine(mark, text, note string) string {
	return s.line("  "+mark+" "+text, theme.Faint.Render(note))
}

func (s *Screen) readingRow(chapter study.ChapterEntry) row {
	return row{
		text:   s.stepLine(display.Done(chapter.Read), "Read the chapter", fmt.Sprintf("%d min", chapter.Minutes)),
		action: "Read " + chapter.Title,
		done:   chapter.Read,
		open:   func() { s.OpenChapter(chapter.ID, "") },
	}
}

func (s *Screen) questionsRow(chapter study.ChapterEntry) row {
	note := fmt.Sprintf("%d of %d right", chapter.Correct, chapter.Questions)
	return row{
		text:   s.stepLine(display.Done(chapter.Correct == chapter.Questions), "Answer the questions", note),
		action: "Answer the questions on " + chapter.Title,
		done:   chapter.Correct > 0, // One wrong answer must not keep the learner from the labs.
		open:   func() { s.OpenQuestions(chapter.ID) },
	}
}

func (s *Screen) labRow(lab study.LabEntry) row {
	note := fmt.Sprintf("%d min", lab.Minutes) + display.NeedsKind(lab.NeedsKind)
	if status := s.Current.Status; status.Lab == lab.ID && status.State == session.Running {
		note = theme.Good.Render("running")
	}
	return row{
		text:   s.stepLine(display.LabMark(lab.Status), "Lab: "+lab.Title, note),
		action: "Start the lab: " + lab.Title,
		done:   lab.Status == study.LabPassed,
		open:   func() { s.OpenLab(lab.ID) },
	}
}

// nextStep picks the most urgent thing to do.
func (s *Screen) nextStep() row {
	current := s.Current
	unsolved := current.Rebuilding() || !current.Status.Passed || current.Grade.Report.Verdict == checkers.Failed
	if current.Reachable() && current.Lab.IsSheet() {
		unsolved = false
		if current.Unsolved() {
			return row{action: "Go back to: " + current.Lab.Title, open: s.ResumeLab}
		}
	}
	if current.Reachable() && current.Lost() && unsolved {
		return row{action: "Resume or reset the lab: " + current.Lab.Title, open: s.ResumeLab}
	}
	if current.Reachable() && current.Lab.Graded() && unsolved {
		return row{action: "Go back to the lab: " + current.Lab.Title, open: s.ResumeLab}
	}
	if assigned := s.Class.Unfinished(); len(assigned) > 0 {
		return row{action: display.Assignment(assigned[0]), open: func() { s.OpenAssignment(assigned[0]) }}
	}
	if s.Study.Agenda.OpenInterview.Open() {
		return row{action: "Resume your interview", open: s.OpenInterview}
	}
	if tasks := s.Study.TodaysTasks(); len(tasks) > 0 {
		return row{action: display.Task(tasks[0]), open: func() { s.OpenTask(tasks[0]) }}
	}
	if chapter, step := s.upcoming(); chapter != "" {
		return step
	}
	if len(s.Study.Outline.Chapters) == 0 {
		return row{open: func() {}} // It has not been read yet.
	}
	task := s.Study.Agenda.IncidentTask()
	return row{action: "All done. " + display.Task(task), open: func() { s.OpenTask(task) }}
}

func firstNotDone(rows []row) int {
	return slices.IndexFunc(rows, func(r row) bool { return !r.done })
}

// outlineLines returns the outline from its first visible line on. It is centred on the cursor or,
// while the next step is selected, on the chapter that is unfolded.
func (s *Screen) outlineLines(rows []row) []outlineLine {
	centreRow := s.cursor
	if s.cursor == nextStepRow {
		unfolded := s.unfoldedChapter()
		centreRow = 1 + slices.IndexFunc(rows, func(r row) bool { return r.chapter == unfolded })
	}
	var lines []outlineLine
	centreLine := 0
	for i := 1; i < len(rows); i++ {
		r := rows[i]
		if r.above != "" && len(lines) > 0 {
			lines = append(lines, outlineLine{row: noRow})
		}
		if r.above != "" {
			lines = append(lines, outlineLine{text: r.above, row: noRow})
		}
		if i == centreRow {
			centreLine = len(lines)
		}
		lines = append(lines, outlineLine{text: widget.ListRow(i == s.cursor, r.text, s.Window.Width), row: i})
		for text := range strings.Lines(r.below) {
			lines = append(lines, outlineLine{text: theme.Faint.Render(strings.TrimSuffix(text, "\n")), row: noRow})
		}
	}
	first := widget.FirstVisible(centreLine, len(lines), s.Window.Height-len(s.header(rows)))
	return lines[first:]
}
