package school

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/kind"
)

// A laptop is a school with a container engine that the test controls. Neither of its
// clusters comes up, so the error of a start tells which was tried last.
type laptop struct {
	*School
	t           *testing.T
	hasImage    bool
	engineErr   error
	downloadErr error

	downloads, creates int
	said, asked        []string
}

type laptopKind struct {
	failing
	laptop *laptop
}

func (laptopKind) Name() string { return "kind" }

func (k laptopKind) Prepare(context.Context, func(string)) error {
	if k.laptop.engineErr != nil || k.laptop.hasImage {
		return k.laptop.engineErr
	}
	return kind.MissingImage{Name: "kindest/node:v1@sha256:0123"}
}

func (k laptopKind) Create(context.Context, cluster.Spec) error {
	k.laptop.creates++
	return errors.New("kubeadm gave up\nand a page of its log")
}

func (k laptopKind) Delete(_ context.Context, dir string) error {
	if k.laptop.engineErr != nil && isThere(dir) {
		return k.laptop.engineErr
	}
	return os.RemoveAll(dir)
}

func newLaptop(t *testing.T, s *School) *laptop {
	l := &laptop{School: s, t: t}
	s.defaultCluster = auto
	s.kindProvider = laptopKind{laptop: l}
	s.downloadKind = func(context.Context, func(string)) error {
		l.downloads++
		l.hasImage = l.downloadErr == nil
		return l.downloadErr
	}
	return l
}

func (l *laptop) say(step string) { l.said = append(l.said, step) }

func (l *laptop) answering(yes bool) func(string) bool {
	return func(question string) bool {
		l.asked = append(l.asked, question)
		return yes
	}
}

func (l *laptop) start(id string, request Request) error {
	l.t.Helper()
	lab, err := l.Lab(id)
	must(l.t, err)
	request.Lab = lab
	l.said = nil
	return l.Start(l.t.Context(), request, l.say)
}

// expectEmbedded wants the embedded cluster tried last, and one line that gives the reason.
func (l *laptop) expectEmbedded(err error, reason string) {
	l.t.Helper()
	if err == nil || !strings.Contains(err.Error(), "the embedded cluster did not start") {
		l.t.Errorf("the embedded cluster was not tried: %v", err)
	}
	last := l.said[len(l.said)-1]
	if !strings.HasPrefix(last, "Using the embedded cluster, because") || !strings.Contains(last, reason) || strings.Contains(last, "\n") {
		l.t.Errorf("%q is not the one-line reason in %q", reason, l.said)
	}
}

func TestAutoFallsBackWhenKindDoesNotComeUp(t *testing.T) {
	l := newLaptop(t, openSchool(t))
	l.hasImage = true
	for range 2 {
		l.expectEmbedded(l.start("triage", Request{}), "kubeadm gave up")
	}
	if l.creates != 1 {
		t.Errorf("kind was tried %d times in two starts", l.creates)
	}
	err := l.start("triage", Request{Cluster: "kind"})
	if err == nil || !strings.Contains(err.Error(), "kubeadm gave up") || strings.Contains(err.Error(), "embedded") {
		t.Errorf("with --cluster kind: %v", err)
	}
}

func TestAFailedDownloadIsTriedOnceADay(t *testing.T) {
	l := newLaptop(t, openSchool(t))
	l.downloadErr = kind.DownloadFailed{Err: errors.New("no route")}
	for range 2 {
		l.expectEmbedded(l.start("triage", Request{}), "no route")
	}
	if l.downloads != 1 {
		t.Errorf("%d downloads on the first day", l.downloads)
	}
	l.Now = func() time.Time { return time.Now().Add(retryAfter + time.Hour) }
	l.expectEmbedded(l.start("triage", Request{}), "no route")
	if l.downloads != 2 {
		t.Errorf("%d downloads in two days", l.downloads)
	}
}

func TestADeclinedDownloadIsNotOfferedAgain(t *testing.T) {
	l := newLaptop(t, openSchool(t))
	l.expectEmbedded(l.start("triage", Request{Ask: l.answering(false)}), "declined")
	l.Now = func() time.Time { return time.Now().Add(10 * retryAfter) }
	l.expectEmbedded(l.start("triage", Request{Ask: l.answering(false)}), "podschool prefetch")
	l.expectEmbedded(l.start("triage", Request{}), "declined")
	if len(l.asked) != 1 || l.downloads != 0 {
		t.Errorf("it asked %q, and downloaded %d times", l.asked, l.downloads)
	}
	l.hasImage = true // as after a prefetch
	l.expectEmbedded(l.start("triage", Request{}), "kubeadm gave up")
}

func TestNamingKindDownloadsItUnasked(t *testing.T) {
	l := newLaptop(t, openSchool(t))
	err := l.start("triage", Request{Cluster: "kind", Ask: l.answering(false)})
	if len(l.asked) > 0 || l.downloads != 1 || l.creates != 1 {
		t.Errorf("it asked %q, downloaded %d times, and ended with %v", l.asked, l.downloads, err)
	}
}

func TestAResetOfAutosChoiceFallsBackWhenTheEngineHasStopped(t *testing.T) {
	l := newLaptop(t, openSchool(t))
	must(t, l.writeRecord(record{Lab: "triage", Variant: "crash", Cluster: "kind", Reason: "an engine answers", Attempt: 1, Ready: true}))
	must(t, os.Mkdir(l.labPath("kind"), 0o700))
	l.engineErr = errors.New("the engine is stopped")
	l.expectEmbedded(l.Reset(t.Context(), l.say), "the engine is stopped")

	_, err := l.Stop(t.Context(), quiet)
	status, _ := l.Status(t.Context())
	if err == nil || status.State != None || !isThere(l.labPath("kind")) {
		t.Errorf("stop must end the lab, and report the kind cluster that stays: %v, %+v", err, status)
	}
	l.engineErr = nil
	_, err = l.Stop(t.Context(), quiet)
	if err != nil || isThere(l.labPath("")) {
		t.Errorf("once the engine is back: %v", err)
	}
}

func TestAClasssPackRunsOnKindOnlyOnceAllowed(t *testing.T) {
	const id = "acme.first-incident"
	s := openSchool(t)
	deliver := func(images string) *laptop {
		_, err := s.InstallPack(newPack(t, "pack.toml", "images = ["+images+"]").Archive(), classSource)
		must(t, err)
		l := newLaptop(t, reopened(t, s))
		l.hasImage = true
		return l
	}
	l := deliver(`"redis:7"`)
	for _, ask := range []func(string) bool{nil, l.answering(false)} {
		err := l.start(id, Request{Ask: ask})
		if !errors.As(err, new(Mistake)) || l.creates > 0 {
			t.Errorf("with no consent: %v", err)
		}
	}
	l.asked = nil
	for range 2 {
		err := l.start(id, Request{Ask: l.answering(true)})
		if err == nil || !strings.Contains(err.Error(), "kubeadm gave up") {
			t.Errorf("a lab that needs kind must not fall back: %v", err)
		}
	}
	if len(l.asked) != 1 || !strings.Contains(l.asked[0], "redis:7") {
		t.Errorf("it asked %q", l.asked)
	}
	l = deliver(`"redis:7", "miner:1"`)
	if err := l.start(id, Request{}); !errors.As(err, new(Mistake)) || l.creates > 0 {
		t.Errorf("with a new image: %v", err)
	}
}
