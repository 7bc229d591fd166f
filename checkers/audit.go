package checkers

import (
	"bufio"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"

	"github.com/podschool/podschool/internal/await"
)

const resetStartsAgain = "`podschool reset` starts the lab again"

// markAuditLog makes a request that changes nothing, and that can be found in the log by its name.
func (g *Grader) markAuditLog(ctx context.Context) (string, error) {
	mark := "podschool-mark-" + strings.ToLower(rand.Text())
	err := g.client.CoreV1().ConfigMaps(metav1.NamespaceDefault).Delete(ctx, mark, metav1.DeleteOptions{})
	return mark, unlessGone(err)
}

// readTrail reads the log up to a new mark. That proves that the log is live, and holds all that came before.
func (g *Grader) readTrail(ctx context.Context, handover string) (t trail, err error) {
	end, err := g.markAuditLog(ctx)
	if err != nil {
		return t, err
	}
	ctx, cancel := await.Within(ctx, requestLimit)
	defer cancel()
	err = await.Success(ctx, func() error {
		log, err := g.auditLog(ctx)
		if err != nil {
			return err
		}
		defer log.Close()
		t, err = parseTrail(log, handover, end)
		return err
	})
	return t, err
}

// parseTrail keeps the requests between two marks that the learner made.
func parseTrail(log io.Reader, handover, end string) (trail, error) {
	parser := trailParser{handover: handover, actors: newActors(), waiting: map[requestID]change{}, streaming: map[requestID]bool{}}
	lines := bufio.NewReader(log)
	for {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return trail{}, errors.New("the audit log has stopped")
		}
		var event auditv1.Event
		if err := json.Unmarshal(line, &event); err != nil {
			return trail{}, fmt.Errorf("the audit log is damaged, as after a full disk (%w); %s", err, resetStartsAgain)
		}
		request := change{Event: &event, at: event.RequestReceivedTimestamp.Time, line: line}
		if event.ObjectRef == nil {
			continue
		}
		if event.ObjectRef.Name == end {
			return parser.finish(request.at)
		}
		parser.add(request)
	}
}

// A requestID is the same in each event of one request. The audit ID alone is not enough, since a client may choose it.
type requestID struct {
	auditID  types.UID
	received int64
}

type trailParser struct {
	trail
	handover   string
	handedOver bool
	actors     *actors
	waiting    map[requestID]change // received, and not yet answered
	streaming  map[requestID]bool   // answered, and still open
}

// add takes each request once, when it is first answered.
func (p *trailParser) add(request change) {
	id := requestID{request.AuditID, request.at.UnixMicro()}
	if request.Stage == auditv1.StageRequestReceived {
		p.waiting[id] = request
		return
	}
	if p.streaming[id] {
		delete(p.streaming, id)
		return
	}
	if request.Stage == auditv1.StageResponseStarted {
		p.streaming[id] = true
	}
	delete(p.waiting, id)
	p.addAnswered(request)
}

func (p *trailParser) addAnswered(request change) {
	request.effect = effectOf(request.Event)
	p.actors.learn(request, p.handedOver)
	if !p.handedOver {
		// The learner can read the mark's name, but only after its first use.
		p.handedOver = request.ObjectRef.Name == p.handover
		p.began = request.at
		return
	}
	byControlPlane := p.actors.isControlPlane(request.Event)
	if isObstruction(request.Event, byControlPlane) {
		p.obstruction = &request
	}
	switch {
	case byControlPlane:
	case request.isLook():
		p.looks = append(p.looks, request)
	case request.effect != noEffect:
		p.changes = append(p.changes, request)
	}
}

func (p *trailParser) finish(now time.Time) (trail, error) {
	if !p.handedOver {
		return trail{}, errors.New("the audit log has lost its beginning; " + resetStartsAgain)
	}
	p.skew = time.Until(now)
	// A token can be used a moment before the request that issued it is logged, so this comes last.
	p.changes = slices.DeleteFunc(p.changes, p.actors.isController)
	p.looks = slices.DeleteFunc(p.looks, p.actors.isController)

	p.unanswered = len(p.waiting)
	for _, request := range p.waiting {
		harmless := request.isLook() || isDryRun(request.Event) || request.at.Before(p.began) || p.actors.isController(request)
		if !harmless && (p.pending == nil || request.at.Before(p.pending.at)) {
			p.pending = &request
		}
	}
	return p.trail, nil
}
