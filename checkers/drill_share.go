package checkers

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/tomlfile"
)

// fairSample is how many requests it takes before their shares mean anything.
const fairSample = 60

var (
	connectionsStick = define(mechanism{
		id: "connections-stick", gist: "connections that stick to one pod", section: "services/connections-not-requests",
		why: "A Service picks a pod once for each connection. Every request on a connection that is kept goes to that same pod.",
	})
	requestsDoNotArrive = define(mechanism{
		id: "requests-do-not-arrive", gist: "requests that do not arrive", section: "services/three-cures",
		why: "The clients are not running, or their address leads elsewhere, which their log shows. A headless Service translates no port, so a client must call the pods' own.",
	})
)

func (d drill) validateShare(file *tomlfile.File, path string) {
	d.allowOnly(file, path, "at_most", "seconds")
	requireSeconds(file, path+".seconds", d.Seconds, 1)
	if d.AtMost < 1 || d.AtMost > 99 {
		file.Reject(path+".at_most", "must be a percentage from 1 to 99")
	}
}

// countShares sends nothing. It watches how the lab's own clients spread their requests over the pods.
func (d drill) countShares(s *scene, o object) (found *finding) {
	own, began := s.podsOf(o), time.Now()
	first := s.requestsServed(own)
	expected := fmt.Sprintf("within %d s, requests on every pod of %s, and over %d%% of them on none", d.Seconds, o, d.AtMost)
	s.watch(seconds(d.Seconds)+drillLimit, func() error {
		s.fail(await.Pause(s.ctx, 2*time.Second))
		counts, total := s.requestsServed(own), 0
		if s.err != nil {
			return nil
		}
		for i := range counts {
			counts[i] -= first[i]
			total += counts[i]
		}
		busiest := slices.Max(counts)
		switch {
		case total < fairSample:
			found = &finding{expected: expected, observed: fmt.Sprintf("its pods got %d requests in all", total), causes: requestsDoNotArrive.found(
				kubectl(d.Namespace, "get", "pods,services"), "all %d pods are Ready, and got %d requests where the check needs %d", len(own), total, fairSample)}
		case slices.Min(counts) == 0 || 100*busiest > d.AtMost*total:
			found = &finding{expected: expected, observed: fmt.Sprintf("its pods got %v", counts), causes: connectionsStick.found(
				kubectl(d.Namespace, "get", "endpointslices"), "all %d pods are Ready, and %s got %d of %d requests", len(own), own[slices.Index(counts, busiest)], busiest, total)}
		default:
			found = nil
		}
		if found != nil && time.Since(began) < seconds(d.Seconds) {
			return errDrillGoesOn
		}
		return nil
	})
	return found
}

func (s *scene) requestsServed(own []object) (counts []int) {
	for _, run := range s.runIn(own, func(object) string { return "wget -qO- 127.0.0.1:${PORT:-8080}/served" }) {
		count, err := strconv.Atoi(run.output)
		counts = append(counts, count)
		if err != nil {
			s.fail(fmt.Errorf("%s does not say how many requests it has served; check again", run.pod))
		}
	}
	return counts
}
