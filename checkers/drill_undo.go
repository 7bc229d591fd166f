package checkers

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/internal/await"
)

// An undoLog says how to put the cluster back after a drill. It is saved before the drill disturbs
// anything, and removed once all is back, so the next grade can finish for a check that was killed.
type undoLog struct {
	Namespace    string
	Workload, Of workloadRef

	Faulty    []podRef // were given a fault
	Delete    []podRef
	Disturbed []podRef // if there are any, the workloads must get their Ready pods back
	Marked    bool     // the template has drillMark
	Note      note
}

// A podRef has no UID if the pod is yet to be made.
type podRef struct {
	Name string
	UID  types.UID
}

func podRefOf(pod object) podRef { return podRef{pod.GetName(), pod.GetUID()} }

func podRefs(all []object) (refs []podRef) {
	for _, pod := range all {
		refs = append(refs, podRefOf(pod))
	}
	return refs
}

func (g *Grader) undoFile() string { return filepath.Join(g.dir, "drill-undo.json") }

// drillLock is held by whoever may run or undo a drill. The kernel frees that of a killed process.
func (g *Grader) drillLock() *flock.Flock { return flock.New(filepath.Join(g.dir, "drill.lock")) }

// save reports whether the drill may go on.
func (u *undoLog) save(s *scene) bool {
	encoded, err := json.Marshal(u)
	if err == nil {
		err = renameio.WriteFile(s.grader.undoFile(), encoded, 0o600)
	}
	if err != nil {
		s.fail(inconclusive{err})
	}
	return s.err == nil
}

// apply can be repeated, from whichever step it had reached. It finds fault with a workload that does not recover.
func (u *undoLog) apply(s *scene) (found *finding) {
	d := drill{Namespace: u.Namespace, Workload: u.Workload}
	for _, pod := range s.list(pods, graderNamespace) {
		if strings.HasPrefix(pod.GetName(), drillPrefix) {
			s.deletePod(graderNamespace, pod.GetName())
		}
	}
	for _, pod := range u.existing(s, u.Faulty) {
		if s.startProbe() {
			s.switchFault(pod, "none") // A container that was restarted has lost the fault anyway.
		}
	}
	for _, pod := range u.existing(s, u.Delete) {
		s.deletePod(u.Namespace, pod.GetName())
	}
	if u.Marked {
		d.rollBack(s)
	}
	if len(u.Disturbed) > 0 {
		for _, workload := range slices.Compact([]workloadRef{u.Workload, cmp.Or(u.Of, u.Workload)}) {
			found = cmp.Or(found, d.awaitRecovery(s, workload, u.Disturbed))
		}
	}
	if o, ok := s.getWorkload(u.Namespace, u.Workload); ok && u.Note != "" {
		u.Note.remove(s, o)
	}
	if s.err != nil {
		s.err = fmt.Errorf("the cluster was not put back after a drill: %w", s.err)
		return found
	}
	s.fail(os.Remove(s.grader.undoFile()))
	return found
}

func (u *undoLog) existing(s *scene, refs []podRef) []object {
	return slices.DeleteFunc(s.list(pods, u.Namespace), func(pod object) bool {
		return !slices.Contains(refs, podRefOf(pod)) && !slices.Contains(refs, podRef{Name: pod.GetName()})
	})
}

// putBack ends a drill, also after Ctrl-C or a failure.
func (s *scene) putBack(undo *undoLog) *finding {
	ctx, cancel := await.Within(context.WithoutCancel(s.ctx), drillLimit)
	defer cancel()
	after := *s
	after.ctx, after.err, after.probeErr = ctx, nil, nil
	after.forget()
	found := undo.apply(&after)
	s.fail(after.err)
	s.forget()
	return found
}

// undoInterrupted applies the log that an earlier drill has left, if there is one. The caller holds the drill lock.
func (s *scene) undoInterrupted() {
	encoded, err := os.ReadFile(s.grader.undoFile())
	if errors.Is(err, fs.ErrNotExist) {
		return
	}
	var undo undoLog
	if err == nil {
		err = json.Unmarshal(encoded, &undo)
	}
	if err != nil {
		s.fail(inconclusive{fmt.Errorf("%s cannot be read (%w); %s", s.grader.undoFile(), err, resetStartsAgain)})
		return
	}
	stop := s.record(undo.Namespace)
	defer stop()
	undo.apply(s) // If the workload does not recover, the grade that follows says why.
	s.forget()
}

func (g *Grader) drillInterrupted() bool {
	_, err := os.Stat(g.undoFile())
	return err == nil
}

// undoInterrupted leaves the log in place after a failure. The next drill then tries again, and reports it.
func (g *Grader) undoInterrupted(ctx context.Context, baseline Baseline) {
	s, err := g.survey(ctx, baseline)
	if err == nil {
		s.undoInterrupted()
	}
}

// undoIfAbandoned leaves alone the drill of a check that still runs. It is brief, since the next live grade can go on with it.
func (g *Grader) undoIfAbandoned(ctx context.Context, baseline Baseline) {
	if !g.drillInterrupted() {
		return
	}
	lock := g.drillLock()
	defer lock.Close()
	free, err := lock.TryLock()
	if err != nil || !free {
		return
	}
	ctx, cancel := await.Within(ctx, requestLimit)
	defer cancel()
	g.undoInterrupted(ctx, baseline)
}
