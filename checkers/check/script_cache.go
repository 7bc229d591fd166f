package check

import (
	"fmt"
	"time"

	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
)

// A ScriptCache keeps a live grade from running its scripts again while nothing changes.
// A real CoreDNS logs each of their lookups, which would bury the learner's own.
type ScriptCache struct {
	state   string
	since   time.Time
	results map[string][]probe.Result
}

// runCached runs a script, through the input's cache if it has one.
func (in *Input) runCached(pods []snapshot.Object, script string) []probe.Result {
	cache := in.Scripts
	if cache == nil {
		return in.Prober.Run(pods, script)
	}
	state := fmt.Sprint(len(in.History.Changes), snapshot.Versions(in.List(snapshot.EndpointSlices, "")))
	if state != cache.state {
		*cache = ScriptCache{state: state, since: time.Now(), results: map[string][]probe.Result{}}
	}
	key := fmt.Sprint(script, snapshot.Versions(pods))
	if results, ok := cache.results[key]; ok {
		return results
	}
	// Until DNS and kube-proxy have followed a change, a result may not last.
	settled := time.Since(cache.since) > QuietTime
	results := in.Prober.Run(pods, script)
	if settled && in.Err() == nil {
		cache.results[key] = results
	}
	return results
}
