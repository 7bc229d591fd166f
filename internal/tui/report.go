package tui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	studyinterview "github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/study/progress"
)

// A report is an interview's, which can be saved.
type report struct {
	*document
	markdown, file string
}

func newReport(s *session, interview progress.Interview) *report {
	text := display.InterviewReport(studyinterview.NewReport(s.agenda.Learner, interview))
	shown := newDocument(s, "Your interview", func(width int, dark bool) (string, error) { return markdown(text, width, dark), nil })
	return &report{shown, text, interview.StartedAt.Local().Format("podschool-interview-20060102-150405.md")}
}

func (r *report) keys() []key.Binding { return append([]key.Binding{keySave}, r.document.keys()...) }

func (r *report) input(msg tea.Msg) {
	if press, _ := msg.(tea.KeyPressMsg); key.Matches(press, keySave) {
		later(r.session, r.save, func(path string) { r.notice = "Saved as " + plain.Line(path) })
	} else {
		r.document.input(msg)
	}
}

// save never replaces a file, to which the learner may have added notes.
func (r *report) save() (string, error) {
	file, err := os.OpenFile(r.file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return "", fmt.Errorf("%w; `podschool interview --report > FILE` saves it elsewhere", err)
	}
	_, err = file.WriteString(r.markdown)
	path, pathErr := filepath.Abs(r.file)
	return path, errors.Join(err, file.Close(), pathErr)
}
