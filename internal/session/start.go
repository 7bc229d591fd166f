package session

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/lockfile"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

var errBusy = usererr.Errorf("another podschool command is starting or stopping a lab; wait for it to end")

// A Request says which lab to start, and how.
type Request struct {
	Lab     *labs.Lab
	Cluster string // empty for the configured one
	// With neither Variant nor Seed, the variant is the one that the Rules set, or else one that the learner has tried least.
	Variant string
	Seed    *uint64
	// Discard allows the start to replace a running lab. Without it, that is an AlreadyRunningError.
	Discard  bool
	Incident string // the step of an interview that the lab is; such a lab gives no help
	Exam     *Exam  // whose sheet the lab is
	// Ask puts a yes-or-no question to the learner. See providers.Request for what nil means.
	Ask func(question string) bool
}

// An AlreadyRunningError means that a start would discard the work in another lab.
type AlreadyRunningError struct {
	Lab  string
	Lost bool // its cluster has stopped, and could be resumed
}

func (e AlreadyRunningError) Error() string {
	return e.state() + ", and a new start would discard your work in it; run `podschool stop` first, or add --yes"
}

// Question asks the learner whether to go on.
func (e AlreadyRunningError) Question() string { return e.state() + ". Discard your work in it?" }

func (e AlreadyRunningError) state() string {
	if e.Lost {
		return e.Lab + " can be resumed"
	}
	return e.Lab + " is running"
}

// Start returns once the lab's fault shows. After an error or a cancellation no cluster of it is left.
func (s *Session) Start(ctx context.Context, request Request, say func(step string)) error {
	variant, err := s.pickVariant(ctx, request)
	if err != nil {
		return err
	}
	// A mistyped flag is reported before the learner is asked to discard anything.
	if _, err := home.ParseCluster(request.Cluster, home.Auto); err != nil {
		return err
	}
	lock, err := lockfile.Acquire(ctx, s.home.LabLock(), errBusy)
	if err != nil {
		return err
	}
	defer lock.Close()
	if !request.Discard {
		if err := s.requireNoWork(ctx, request.Ask != nil); err != nil {
			return err
		}
	}

	lab := request.Lab
	wanted := providers.Request{Cluster: request.Cluster, Pack: lab.Pack, RealNodes: lab.RealNodes, Ask: request.Ask}
	choice, err := s.providers.Choose(ctx, wanted, say)
	if err != nil {
		return err
	}
	saved, err := s.saveLab(request)
	if err != nil {
		return err
	}
	s.emitStopped(ctx)
	r := record{
		Lab:      lab.Key(),
		Variant:  variant,
		Workers:  len(lab.Workers()),
		Incident: request.Incident,
		Saved:    saved,
	}
	// The history has no attempt at an exam, and a class needs a number to tell one start from another.
	if request.Exam != nil && request.Exam.Assignment != "" {
		r.Attempt = time.Now().Unix()
	}
	if err := s.build(ctx, activeLab{record: r, lab: lab}, choice, say); err != nil {
		return errors.Join(err, s.removeLab(context.WithoutCancel(ctx)))
	}
	return nil
}

// requireNoWork protects a lost lab only if there is someone to ask, so that a script can start the next one after a reboot.
// It always protects an exam that is yet to be graded.
func (s *Session) requireNoWork(ctx context.Context, canAsk bool) error {
	r, err := s.readRecord()
	if errors.Is(err, ErrNoLab) {
		return nil
	}
	if err != nil {
		return err
	}
	state, _ := s.state(ctx, r) // An engine that does not answer counts as Running.
	if state == Running {
		return usererr.Wrap(AlreadyRunningError{Lab: r.Lab})
	}
	_, examRuns := s.ExamDeadline()
	if r.Ready && (canAsk || examRuns) {
		return usererr.Wrap(AlreadyRunningError{Lab: r.Lab, Lost: true})
	}
	return nil
}

func (s *Session) pickVariant(ctx context.Context, request Request) (string, error) {
	variants := request.Lab.Variants()
	if request.Variant != "" {
		return course.Variant(variants, request.Variant)
	}
	if request.Seed != nil {
		return variants[*request.Seed%uint64(len(variants))], nil
	}
	if assigned := s.rules.Variant(ctx, request.Lab); assigned != "" {
		return assigned, nil
	}
	tries, err := s.history.Tries(ctx, request.Lab.Key())
	if err != nil {
		return "", err
	}
	// The shuffle breaks ties.
	rand.Shuffle(len(variants), func(i, j int) { variants[i], variants[j] = variants[j], variants[i] })
	return slices.MinFunc(variants, func(a, b string) int { return cmp.Compare(tries[a], tries[b]) }), nil
}

// Reset sets the same variant up on a fresh cluster. If that fails, it can be tried again.
func (s *Session) Reset(ctx context.Context, say func(step string)) error {
	lock, err := lockfile.Acquire(ctx, s.home.LabLock(), errBusy)
	if err != nil {
		return err
	}
	defer lock.Close()
	active, err := s.currentLab()
	if err != nil {
		return err
	}
	if active.isExam() {
		return cmp.Or(s.requireNoExam(active.record), errExamEnded)
	}
	// An incident is set up again only if its cluster was lost.
	if active.Incident != "" && s.requireRunning(ctx, active.record) == nil {
		return errIncident
	}

	request := providers.Request{Cluster: active.Cluster, Pack: active.lab.Pack, RealNodes: active.lab.RealNodes, SkipConsent: true}
	autoPickedKind := active.Cluster == home.Kind && active.Reason != "" && active.lab.Pack.Name == ""
	if autoPickedKind {
		// kind may be gone since, as when the engine did not start after a reboot.
		request.Cluster = home.Auto
		request.NoDownload = true
	}
	choice, err := s.providers.Choose(ctx, request, say)
	if err != nil {
		return err
	}
	choice.Reason = cmp.Or(choice.Reason, active.Reason)
	if err := s.build(ctx, active, choice, say); err != nil {
		return errors.Join(err, s.deleteAllClusters(context.WithoutCancel(ctx)))
	}
	return nil
}
