package checkers

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/tomlfile"
)

const maxSeconds = 180

// A drill disturbs a workload, watches what follows, and puts things back.
// It acts as the grader, so none of it is charged to the learner.
type drill struct {
	Namespace string      `toml:"namespace"`
	Workload  workloadRef `toml:"workload"`
	Do        string      `toml:"do"`
	Seconds   int         `toml:"seconds"`

	// After new pods:
	Lossless  *servicePort  `toml:"lossless"`
	KeepsData bool          `toml:"keeps_data"`
	State     []stateCheck  `toml:"state"`
	Serves    []servesCheck `toml:"serves"`
	Exec      []execCheck   `toml:"exec"`

	// During a fault:
	Pods   int         `toml:"pods"`
	Expect string      `toml:"expect"`
	Of     workloadRef `toml:"of"`

	// Of evictions, of the pods during a rollout, or in per cent of the requests:
	AtLeast int `toml:"at_least"`
	AtMost  int `toml:"at_most"`

	// Under load:
	To    *servicePort `toml:"to"`
	Reach int          `toml:"reach"`
	Hold  int          `toml:"hold"`
}

const (
	rollOut     = "roll-out"
	replacePods = "replace-pods"
	evict       = "evict"
	load        = "load"
	slowStart   = "slow-start"
	share       = "share"
)

// disturbances words each value of do, to go before a workload's name.
var disturbances = map[string]string{
	rollOut: "a rollout of", replacePods: "the loss of every pod of", evict: "evictions from", load: "load on", slowStart: "a slow start in",
	share:  "a count of the requests to",
	"hang": "a hang in", "unready": "a failing /readyz in", "unhealthy": "an error on every request in",
}

func (d drill) String() string {
	if d.Pods == 1 {
		return disturbances[d.Do] + " one pod of " + d.Workload.in(d.Namespace)
	}
	return disturbances[d.Do] + " " + d.Workload.in(d.Namespace)
}

func (d drill) validate(file *tomlfile.File, path string) {
	file.Require(path+".namespace", d.Namespace)
	d.Workload.validate(file, path+".workload")
	switch {
	case disturbances[d.Do] == "":
		file.Reject(path+".do", "must be one of: "+strings.Join(slices.Sorted(maps.Keys(disturbances)), ", "))
	case d.Do == rollOut || d.Do == replacePods:
		d.validateRenewal(file, path)
	case d.Do == evict:
		d.validateEviction(file, path)
	case d.Do == load:
		d.validateLoad(file, path)
	case d.Do == share:
		d.validateShare(file, path)
	case d.Do == slowStart:
		d.validateStart(file, path)
	default:
		d.validateFault(file, path)
	}
}

// allowOnly rejects the keys that belong to another kind of drill.
func (d drill) allowOnly(file *tomlfile.File, path string, keys ...string) {
	given := map[string]bool{
		"seconds": d.Seconds != 0, "lossless": d.Lossless != nil, "keeps_data": d.KeepsData, "state": d.State != nil, "serves": d.Serves != nil,
		"exec": d.Exec != nil, "pods": d.Pods != 0, "expect": d.Expect != "", "of": d.Of != "", "at_least": d.AtLeast != 0, "at_most": d.AtMost != 0,
		"to": d.To != nil, "reach": d.Reach != 0, "hold": d.Hold != 0,
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if given[key] && !slices.Contains(keys, key) {
			file.Reject(path+"."+key, fmt.Sprintf("does not go with %s, which takes: %s", d.Do, strings.Join(keys, ", ")))
		}
	}
}

func requireSeconds(file *tomlfile.File, path string, given, least int) {
	if given < least || given > maxSeconds {
		file.Reject(path, fmt.Sprintf("must be from %d to %d", least, maxSeconds))
	}
}

// run returns nil if the cluster stands the drill. Any error in s.err voids the answer.
func (d drill) run(s *scene) (found *finding) {
	s.undoInterrupted() // This reports what the start of the check could not put back.
	if s.err != nil {
		return nil
	}
	stop := s.record(d.Namespace)
	defer stop()
	found = d.awaitSteady(s, d.Workload)
	if found == nil && d.Of != "" {
		found = d.awaitSteady(s, d.Of)
	}
	if found != nil || s.err != nil {
		return found
	}
	o, ok := s.getWorkload(d.Namespace, d.Workload)
	if !ok {
		return s.missingWorkload(d.Namespace, d.Workload, d.Workload.in(d.Namespace))
	}
	undo := &undoLog{Namespace: d.Namespace, Workload: d.Workload, Of: d.Of}
	if !undo.save(s) {
		return nil
	}
	defer func() { found = cmp.Or(found, s.putBack(undo)) }()
	switch d.Do {
	case rollOut, replacePods:
		return d.renew(s, o, undo)
	case evict:
		return d.evict(s, o, undo)
	case load:
		return d.load(s, o)
	case share:
		return d.countShares(s, o)
	case slowStart:
		return d.startSlowly(s, o, undo)
	}
	return d.sendFault(s, o, undo)
}
