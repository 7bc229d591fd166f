// Package drill disturbs a workload, watches what follows, and puts things back.
// A drill acts as the grader, so none of it is charged to the learner.
package drill

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

const maxSeconds = 180

// A Spec is a drill as lab.toml gives it. Each kind of drill takes some of the keys.
type Spec struct {
	Namespace string       `toml:"namespace"` // unless Workload has it
	Workload  snapshot.Ref `toml:"workload"`
	Do        string       `toml:"do"`

	Seconds   int                `toml:"seconds"`
	Lossless  *check.ServicePort `toml:"lossless"`
	KeepsData bool               `toml:"keeps_data"`
	Again     bool               `toml:"again"`
	Pods      int                `toml:"pods"`
	Expect    string             `toml:"expect"`
	Of        snapshot.Ref       `toml:"of"`
	AtLeast   int                `toml:"at_least"`
	AtMost    int                `toml:"at_most"`
	To        *check.ServicePort `toml:"to"`
	Reach     int                `toml:"reach"`
	Hold      int                `toml:"hold"`
	check.Set
}

// A drill is one kind of disturbance, with its own keys.
type drill interface {
	validate(file *tomlfile.File, path string)
	// run gets a workload that is steady, and returns nil if the cluster stands the drill.
	// Before it disturbs anything, it saves in the undo log how to put that back.
	run(r *runner, workload snapshot.Object) *check.Failure
}

type kind struct {
	phrase string // goes before the workload's name
	keys   []string
	build  func(Spec) drill
}

// checksKey stands for the keys of check.Set.
const checksKey = "checks"

var (
	renewalKeys = []string{"lossless", "keeps_data", "at_least", "at_most", "again", checksKey}
	faultKeys   = []string{"pods", "expect", "of", "seconds"}
)

// kinds is by the value of do. A new kind of drill is a type in a file of its own, and a line here.
var kinds = map[string]kind{
	rollOut:        {"a rollout of", renewalKeys, newRenewal},
	"replace-pods": {"the loss of every pod of", renewalKeys, newRenewal},
	"evict":        {"evictions from", []string{"at_least", "at_most"}, newEviction},
	"load":         {"load on", []string{"to", "reach", "seconds", "hold"}, newLoad},
	"share":        {"a count of the requests to", []string{"at_most", "seconds"}, newShare},
	"slow-start":   {"a slow start in", []string{"seconds", "expect"}, newSlowStart},
	"hang":         {"a hang in", faultKeys, newFault},
	"unready":      {"a failing /readyz in", faultKeys, newFault},
	"unhealthy":    {"an error on every request in", faultKeys, newFault},
}

func (s Spec) workload() snapshot.Key { return s.Workload.In(s.Namespace).Key() }

// of is empty if the key is not given.
func (s Spec) of() snapshot.Ref {
	return s.Of.In(cmp.Or(s.workload().Namespace, metav1.NamespaceDefault))
}

func (s Spec) String() string {
	if s.Pods == 1 {
		return kinds[s.Do].phrase + " one pod of " + s.workload().String()
	}
	return kinds[s.Do].phrase + " " + s.workload().String()
}

// Duration is about how long the drill waits, if the cluster stands it.
func (s Spec) Duration() time.Duration {
	const typical = 15
	return seconds(typical + s.Seconds + s.Hold)
}

// Validate records in file what is wrong with the drill.
func (s Spec) Validate(file *tomlfile.File, path string) {
	check.RequireWorkload(file, path+".workload", s.Workload.In(s.Namespace))
	kind, known := kinds[s.Do]
	if !known {
		file.Reject(path+".do", "must be one of: "+strings.Join(slices.Sorted(maps.Keys(kinds)), ", "))
		return
	}
	for field, value := range reflect.ValueOf(s).Fields() {
		key := cmp.Or(field.Tag.Get("toml"), checksKey)
		shared := key == "namespace" || key == "workload" || key == "do"
		if !shared && !value.IsZero() && !slices.Contains(kind.keys, key) {
			file.Reject(path+"."+key, fmt.Sprintf("does not go with %s, which takes: %s", s.Do, strings.Join(kind.keys, ", ")))
		}
	}
	kind.build(s).validate(file, path)
}

func requireSeconds(file *tomlfile.File, path string, given, least int) {
	if given < least || given > maxSeconds {
		file.Reject(path, fmt.Sprintf("must be from %d to %d", least, maxSeconds))
	}
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

// A runner is one drill at work.
type runner struct {
	*check.Input
	spec      Spec
	objective check.Set // the other checks of the drill's objective
	recorder  *recorder
	undo      *undoLog
}

// Run returns nil if the cluster stands the drill. An error in the snapshot voids the answer.
// The caller holds the Lock.
func (s Spec) Run(in *check.Input, objective check.Set) *check.Failure {
	UndoInterrupted(in) // This reports what the start of the check could not put back.
	if in.Err() != nil {
		return nil
	}
	key := s.workload()
	r := &runner{Input: in, spec: s, objective: objective, recorder: startRecorder(in.Snapshot, key.Namespace)}
	defer r.recorder.stop()
	failure := r.awaitSteady(key)
	if failure == nil && s.Of != "" {
		failure = r.awaitSteady(s.of().Key())
	}
	if failure != nil || in.Err() != nil {
		return failure
	}
	workload, ok := in.Find(key)
	if !ok {
		return check.Missing(in, key, key.String())
	}
	r.undo = &undoLog{Namespace: key.Namespace, Workload: s.Workload.In(s.Namespace), Of: s.of()}
	if !r.saveUndo() {
		return nil
	}
	failure = kinds[s.Do].build(s).run(r, workload)
	unrecovered := r.putBack()
	return cmp.Or(failure, unrecovered)
}

const namePrefix = "drill-"

// newName is for a pod or a file that a drill creates.
func newName() string { return namePrefix + strings.ToLower(rand.Text()[:6]) }

func (r *runner) deletePod(namespace, name string) {
	r.Fail(ignoreNotFound(r.Cluster.Client.CoreV1().Pods(namespace).Delete(r.Ctx, name, metav1.DeleteOptions{})))
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
