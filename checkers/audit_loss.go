package checkers

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// answerLimit outlasts the minute after which the API server ends a request.
const answerLimit = 90 * time.Second

var auditErrors = regexp.MustCompile(`(?m)^apiserver_audit_error_total\{plugin="log"\} (\d+)$`)

// readWholeTrail is readTrail, but fails if the result of one of the learner's requests is lost.
//
// That request was logged when it arrived, and never again: the disk was full, the API server was
// killed, or the event could not be encoded, as with a patch in flow-style YAML. A request that is
// still under way looks the same at first. The API server's count of lost events tells the two
// apart at once. A restart resets that count, and then the request's age tells.
func (g *Grader) readWholeTrail(ctx context.Context, handover string) (trail, error) {
	t, err := g.readTrail(ctx, handover)
	if err != nil || t.pending == nil {
		return t, err
	}
	if time.Since(t.pending.at)+t.skew < answerLimit {
		lost, err := g.countLostEvents(ctx)
		if err != nil || lost < t.unanswered {
			return t, err
		}
	}
	return t, fmt.Errorf("the audit log has lost the result of a request (%s), as it does for a patch in flow-style YAML, "+
		"on a full disk, or when the API server stops; %s", t.pending, resetStartsAgain)
}

func (g *Grader) countLostEvents(ctx context.Context) (int, error) {
	metrics, err := g.client.CoreV1().RESTClient().Get().AbsPath("/metrics").SetHeader("Accept", "text/plain").DoRaw(ctx)
	if err != nil {
		return 0, fmt.Errorf("reading the API server's metrics: %w", err)
	}
	match := auditErrors.FindSubmatch(metrics)
	if match == nil {
		return 0, nil // The metric appears with the first error.
	}
	return strconv.Atoi(string(match[1]))
}
