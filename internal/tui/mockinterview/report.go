package mockinterview

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/widget"
)

var keySave = keys.New("s", "save as Markdown", "s")

// reportScreen shows the report of an interview, and can save it.
type reportScreen struct {
	*widget.Document
	window   *screen.Window
	markdown string
	fileName string
}

func newReport(window *screen.Window, learner study.Learner, record progress.Interview) *reportScreen {
	markdown := display.InterviewReport(interview.NewReport(learner, record))
	render := func(_ context.Context, width int, dark bool) (string, error) {
		return widget.Markdown(markdown, width, dark), nil
	}
	return &reportScreen{
		Document: widget.NewDocument(window, "Your interview", render),
		window:   window,
		markdown: markdown,
		fileName: record.StartedAt.Local().Format("podschool-interview-20060102-150405.md"),
	}
}

func (r *reportScreen) Keys() []key.Binding {
	return append([]key.Binding{keySave}, r.Document.Keys()...)
}

func (r *reportScreen) Input(msg tea.Msg) {
	if !keys.Match(msg, keySave) {
		r.Document.Input(msg)
		return
	}
	screen.Load(r.window.Tasks, r.save, func(path string) {
		r.window.Notice = "Saved as " + plain.Line(path)
	})
}

// save returns the file's full path. It never replaces a file, since the learner may have added notes to it.
func (r *reportScreen) save(context.Context) (string, error) {
	file, err := os.OpenFile(r.fileName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return "", fmt.Errorf("%w; `podschool interview --report > FILE` saves it elsewhere", err)
	}
	_, writeErr := file.WriteString(r.markdown)
	closeErr := file.Close()
	if err := errors.Join(writeErr, closeErr); err != nil {
		return "", err
	}
	return filepath.Abs(r.fileName)
}
