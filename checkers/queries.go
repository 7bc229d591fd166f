package checkers

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/labapp/proc"
	"github.com/podschool/podschool/internal/tomlfile"
)

var searchWastes = define(mechanism{
	id: "search-list-wastes-queries", gist: "a search list that wastes queries", section: "dns/the-search-list",
	why: "A name with fewer dots than ndots is tried under each domain of the search list before it is tried as it is, and for A and AAAA each time.",
})

// A queryLimit bounds the DNS queries for a name that a script may send.
type queryLimit struct {
	Name   string `toml:"name"`
	AtMost int    `toml:"at_most"`
}

func (l queryLimit) validate(file *tomlfile.File, path string) {
	file.Require(path+".name", l.Name)
	if l.AtMost < 1 {
		file.Reject(path+".at_most", "must be 1 or more")
	}
}

func (o Objective) countsQueries() bool {
	return slices.ContainsFunc(o.Exec, func(c execCheck) bool { return c.Queries != nil })
}

// keptBy notes in found what it observed, if a pod broke the limit.
func (l queryLimit) keptBy(s *scene, pod object, asked []string, found *finding) bool {
	if s.diagnoseDNS() != nil {
		found.observed = "the cluster's DNS does not answer"
		return false
	}
	asked = slices.DeleteFunc(asked, func(name string) bool { return !strings.HasPrefix(name, strings.ToLower(l.Name)) })
	found.observed = fmt.Sprintf("%s sent the cluster's DNS %d queries for %s", pod, len(asked), l.Name)
	if len(asked) > l.AtMost {
		found.causes = searchWastes.found(kubectl(pod.GetNamespace(), "exec", pod.GetName(), "--", "cat", "/etc/resolv.conf"),
			"%s has ndots:%d, and asked for: %s", pod, ndots(as[corev1.Pod](s, pod)), strings.Join(slices.Compact(slices.Clone(asked)), " "))
	}
	return len(asked) > 0 && len(asked) <= l.AtMost
}

const queryTraceHeading = "--- DNS queries ---"

// withQueryTrace has the course's resolver list a script's queries after its output.
// /dev/shm takes a file even if the root filesystem is read-only.
func withQueryTrace(script string) string {
	return fmt.Sprintf(`%[1]s=/dev/shm/.dns-trace-$$
: >"$%[1]s"
(
%[2]s
)
code=$?
echo %[3]q
cat "$%[1]s"
rm -f "$%[1]s"
exit $code`, proc.DNSTrace, script, queryTraceHeading)
}

// cutQueryTrace parts what a script printed from the names that it asked for, one for each query.
func (s *scene) cutQueryTrace(traced run) (output string, asked []string) {
	if s.baseline.System == nil {
		s.fail(inconclusive{errors.New("an older podschool started this lab, and its pods cannot count their DNS queries; " + resetStartsAgain)})
	}
	at := strings.LastIndex(traced.output, queryTraceHeading)
	if at < 0 {
		s.fail(fmt.Errorf("the DNS queries of %s cannot be counted: %.200s", traced.pod, traced.output))
		return "", nil
	}
	trace := traced.output[at+len(queryTraceHeading):]
	return strings.TrimSpace(traced.output[:at]), strings.Fields(strings.ToLower(trace))
}

// A runCache keeps a live grade from running its scripts again while nothing changes.
// A real CoreDNS logs each of their lookups, which would bury the learner's own.
type runCache struct {
	state string
	since time.Time
	runs  map[string][]run
}

// runCached is runIn, through the scene's cache if it has one.
func (s *scene) runCached(running []object, script string) []run {
	same := func(object) string { return script }
	cache := s.runs
	if cache == nil {
		return s.runIn(running, same)
	}
	state := fmt.Sprint(len(s.trail.changes), versionsOf(s.list("endpointslices.discovery.k8s.io", "")))
	if state != cache.state {
		*cache = runCache{state: state, since: time.Now(), runs: map[string][]run{}}
	}
	key := fmt.Sprint(script, versionsOf(running))
	if runs, ok := cache.runs[key]; ok {
		return runs
	}
	// Until DNS and kube-proxy have followed a change, a result may not last.
	settled := time.Since(cache.since) > quietTime
	runs := s.runIn(running, same)
	if settled && s.err == nil {
		cache.runs[key] = runs
	}
	return runs
}

func versionsOf(objects []object) (versions []string) {
	for _, o := range objects {
		versions = append(versions, o.GetResourceVersion())
	}
	return versions
}
