package home

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// The folders of the labs' files, relative to the state folder, as the running lab's record names them.
const (
	// WorkDirs has a folder for each lab that was ever started.
	WorkDirs = "lab-work"
	// SharedWorkDir has the files of a lab whose record names no folder.
	SharedWorkDir = "lab-files"
)

func (h Home) data(name string) string  { return filepath.Join(h.DataDir, name) }
func (h Home) state(name string) string { return filepath.Join(h.StateDir, name) }

// ProgressFile is the learner's SQLite database.
func (h Home) ProgressFile() string { return h.data("progress.db") }

// PacksDir has the packs that were added.
func (h Home) PacksDir() string { return h.data("packs") }

// ClassDir has the class that this home teaches.
func (h Home) ClassDir() string { return h.data("class") }

// JoinedClassDir has the class that this home's learner is in.
func (h Home) JoinedClassDir() string { return h.data("joined-class") }

// LabDir has the running lab's record and, unless that was prewarmed, its cluster.
func (h Home) LabDir() string { return h.state("current-lab") }

// PrewarmDir has the clusters that were created ahead of a start.
func (h Home) PrewarmDir() string { return h.state("prepared") }

// ShellDir has the lab shell's start-up files and commands.
func (h Home) ShellDir() string { return h.state("lab-shell") }

// ProofsDir has the clusters and the results of `verify`.
func (h Home) ProofsDir() string { return h.state("proofs") }

// CrashLogsDir has the logs of clusters that crashed.
func (h Home) CrashLogsDir() string { return h.state("crash-logs") }

// ConsentDir has a file for each class's pack that may run on kind.
func (h Home) ConsentDir() string { return h.state("allowed-on-kind") }

// KindFailureFile has the last reason that kind could not be used.
func (h Home) KindFailureFile() string { return h.state("kind-setback.json") }

// LabLock is held while the lab's cluster is created or deleted.
func (h Home) LabLock() string { return h.state("lab.lock") }

// PrewarmLock is held by the one prewarmer, or by a command that keeps it away.
func (h Home) PrewarmLock() string { return h.state("prepared.lock") }

// InterviewLock is held while an interview is open.
func (h Home) InterviewLock() string { return h.state("interview.lock") }

// ScreenLock is held by a hosted seat's TUI, and has its process id.
func (h Home) ScreenLock() string { return h.state("screen.lock") }

// CrashFile names a new file for this process's stack trace. Its folder may not exist yet.
func (h Home) CrashFile() string {
	name := fmt.Sprintf("%s-%d.log", time.Now().Format("20060102"), os.Getpid())
	return filepath.Join(h.tuiCrashesDir(), name)
}

func (h Home) tuiCrashesDir() string { return h.state("tui-crashes") }
func (h Home) welcomedFile() string  { return h.state("welcomed") }
