// Package tui is the course in a terminal. It has the root model, which connects the screens in the packages below it.
package tui

import (
	"context"
	"fmt"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/go-logr/logr"
	"k8s.io/klog/v2"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/labs"
)

// framesASecond is the most that Bubble Tea allows. A key's echo waits for the next frame, and an idle screen draws none.
const framesASecond = 120

// Run shows the course until the learner quits. A running lab keeps running.
func Run(ctx context.Context, a *app.App, start app.StartScreen) error {
	klog.SetLogger(logr.Discard()) // A watch that fails would write over the screen.
	err := runMonitored(ctx, a, start)
	if !start.Seat { // On a hosted seat, the gateway says how to come back.
		printHowToResume(ctx, a.Session)
	}
	return err
}

func runMonitored(ctx context.Context, a *app.App, start app.StartScreen) error {
	stopMonitor, err := startCrashMonitor(a.Home.CrashFile())
	if err != nil {
		// Without a monitor, Bubble Tea still restores the terminal after a panic of its own.
		return run(ctx, a, start)
	}
	err = run(ctx, a, start, tea.WithoutCatchPanics())
	// This is not deferred: a panic that gets this far needs the monitor.
	stopMonitor()
	return err
}

func run(ctx context.Context, a *app.App, start app.StartScreen, options ...tea.ProgramOption) error {
	tasksCtx, cancelTasks := context.WithCancel(ctx)
	defer cancelTasks()
	programCtx, abort := context.WithCancel(ctx)
	defer abort()

	m := newModel(tasksCtx, a, start)
	options = append(options, tea.WithContext(programCtx), tea.WithoutSignalHandler(), tea.WithFPS(framesASecond))
	program := tea.NewProgram(m, options...)
	tasks := m.window.Tasks
	tasks.Send = program.Send
	tasks.Abort = abort
	_, err := program.Run()

	for _, open := range m.window.Screens() {
		m.leave(open)
	}
	cancelTasks()
	m.prewarm.stopCurrent()
	m.labScreen.CloseShell()
	tasks.Wait() // A start that was cut short removes its cluster.
	tasks.WaitForWatchers()

	if trace := tasks.Trace(); trace != "" {
		return saveTrace(a.Home.CrashFile(), trace)
	}
	return err
}

// leave survives a panic, since after a crash a screen may be in any state.
func (m *model) leave(s screen.Screen) {
	defer m.window.Tasks.Recover()
	s.Leave()
}

func printHowToResume(ctx context.Context, s *session.Session) {
	status, _ := s.Status(ctx) // Without a status there is nothing to say.
	name := "The lab " + status.Lab
	if status.Lab == labs.PlaygroundID {
		name = "The playground"
	}
	sitting, noSheet := s.Sitting()
	if noSheet == nil {
		name = "The cluster of the tasks"
	}
	switch {
	case noSheet == nil && sitting.Runs() && status.State == session.Running:
		fmt.Fprintln(os.Stderr, "The exam's clock runs on, with "+display.HoursClock(sitting.Left(time.Now()))+" left.\n`podschool` goes back to it, and `podschool exam submit` ends it.")
	case status.Incident != "":
		fmt.Fprintln(os.Stderr, "The incident's cluster is still there.\n`podschool interview` resumes it, and `podschool stop` removes it.")
	case status.State == session.Running && status.Passed:
		fmt.Fprintln(os.Stderr, name+" is passed, and still running.\n`podschool stop` removes its cluster.")
	case status.State == session.Running:
		fmt.Fprintln(os.Stderr, name+" is still running.\n`podschool` resumes it, and `podschool stop` removes its cluster.")
	case status.State == session.Lost:
		fmt.Fprintln(os.Stderr, name+" has stopped.\n`podschool resume` brings it back, and `podschool stop` removes its cluster.")
	}
}
