package providers_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/kind"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/usererr"
)

// A laptop is a home with a container engine that the test controls. Neither of its
// clusters comes up, so the error of a start tells which was tried last.
type laptop struct {
	*app.App
	t           *testing.T
	hasImage    bool
	engineErr   error
	downloadErr error

	downloads, creates int
	said, asked        []string
}

type laptopKind struct {
	apptest.FailingProvider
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
	if k.laptop.engineErr != nil && exists(dir) {
		return k.laptop.engineErr
	}
	return os.RemoveAll(dir)
}

func newLaptop(t *testing.T, s *app.App) *laptop {
	l := &laptop{App: s, t: t}
	s.Providers.Config.Cluster = home.Auto
	s.Providers.Kind = laptopKind{laptop: l}
	s.Providers.DownloadKind = func(context.Context, func(string)) error {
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

func (l *laptop) start(id string, request session.Request) error {
	l.t.Helper()
	lab, err := l.Course.Lab(id)
	apptest.Must(l.t, err)
	request.Lab = lab
	l.said = nil
	return l.Session.Start(l.t.Context(), request, l.say)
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
	l := newLaptop(t, apptest.Open(t))
	l.hasImage = true
	for range 2 {
		l.expectEmbedded(l.start("triage", session.Request{}), "kubeadm gave up")
	}
	if l.creates != 1 {
		t.Errorf("kind was tried %d times in two starts", l.creates)
	}
	err := l.start("triage", session.Request{Cluster: "kind"})
	if err == nil || !strings.Contains(err.Error(), "kubeadm gave up") || strings.Contains(err.Error(), "embedded") {
		t.Errorf("with --cluster kind: %v", err)
	}
}

func TestAFailedDownloadIsTriedOnceADay(t *testing.T) {
	l := newLaptop(t, apptest.Open(t))
	l.downloadErr = kind.DownloadFailed{Err: errors.New("no route")}
	for range 2 {
		l.expectEmbedded(l.start("triage", session.Request{}), "no route")
	}
	if l.downloads != 1 {
		t.Errorf("%d downloads on the first day", l.downloads)
	}
	l.Now = func() time.Time { return time.Now().Add(providers.RetryAfter + time.Hour) }
	l.expectEmbedded(l.start("triage", session.Request{}), "no route")
	if l.downloads != 2 {
		t.Errorf("%d downloads in two days", l.downloads)
	}
}

func TestADeclinedDownloadIsNotOfferedAgain(t *testing.T) {
	l := newLaptop(t, apptest.Open(t))
	l.expectEmbedded(l.start("triage", session.Request{Ask: l.answering(false)}), "declined")
	l.Now = func() time.Time { return time.Now().Add(10 * providers.RetryAfter) }
	l.expectEmbedded(l.start("triage", session.Request{Ask: l.answering(false)}), "podschool prefetch")
	l.expectEmbedded(l.start("triage", session.Request{}), "declined")
	if len(l.asked) != 1 || l.downloads != 0 {
		t.Errorf("it asked %q, and downloaded %d times", l.asked, l.downloads)
	}
	l.hasImage = true // as after a prefetch
	l.expectEmbedded(l.start("triage", session.Request{}), "kubeadm gave up")
}

func TestNamingKindDownloadsItUnasked(t *testing.T) {
	l := newLaptop(t, apptest.Open(t))
	err := l.start("triage", session.Request{Cluster: "kind", Ask: l.answering(false)})
	if len(l.asked) > 0 || l.downloads != 1 || l.creates != 1 {
		t.Errorf("it asked %q, downloaded %d times, and ended with %v", l.asked, l.downloads, err)
	}
}

func TestAResetOfAutosChoiceFallsBackWhenTheEngineHasStopped(t *testing.T) {
	l := newLaptop(t, apptest.Open(t))
	apptest.Must(t, apptest.WriteRecord(l.App, apptest.Record{Lab: "triage", Variant: "crash", Cluster: "kind", Reason: "an engine answers", Attempt: 1, Ready: true}))
	apptest.Must(t, os.Mkdir(filepath.Join(l.Home.LabDir(), "kind"), 0o700))
	l.engineErr = errors.New("the engine is stopped")
	l.expectEmbedded(l.Session.Reset(t.Context(), l.say), "the engine is stopped")

	_, err := l.Session.Stop(t.Context(), apptest.Quiet)
	status, _ := l.Session.Status(t.Context())
	if err == nil || status.State != session.None || !exists(filepath.Join(l.Home.LabDir(), "kind")) {
		t.Errorf("stop must end the lab, and report the kind cluster that stays: %v, %+v", err, status)
	}
	l.engineErr = nil
	_, err = l.Session.Stop(t.Context(), apptest.Quiet)
	if err != nil || exists(l.Home.LabDir()) {
		t.Errorf("once the engine is back: %v", err)
	}
}

func TestAClasssPackRunsOnKindOnlyOnceAllowed(t *testing.T) {
	const id = "acme.first-incident"
	s := apptest.Open(t)
	deliver := func(images string) *laptop {
		_, err := s.Packs.Install(apptest.NewPack(t, "pack.toml", "images = ["+images+"]").Archive(), course.ClassSource)
		apptest.Must(t, err)
		l := newLaptop(t, apptest.Reopen(t, s))
		l.hasImage = true
		return l
	}
	l := deliver(`"redis:7"`)
	for _, ask := range []func(string) bool{nil, l.answering(false)} {
		err := l.start(id, session.Request{Ask: ask})
		if !usererr.Is(err) || l.creates > 0 {
			t.Errorf("with no consent: %v", err)
		}
	}
	l.asked = nil
	for range 2 {
		err := l.start(id, session.Request{Ask: l.answering(true)})
		if err == nil || !strings.Contains(err.Error(), "kubeadm gave up") {
			t.Errorf("a lab that needs kind must not fall back: %v", err)
		}
	}
	if len(l.asked) != 1 || !strings.Contains(l.asked[0], "redis:7") {
		t.Errorf("it asked %q", l.asked)
	}
	l = deliver(`"redis:7", "miner:1"`)
	if err := l.start(id, session.Request{}); !usererr.Is(err) || l.creates > 0 {
		t.Errorf("with a new image: %v", err)
	}
}

// fakeKind tells what it was asked to create.
type fakeKind struct {
	apptest.FailingProvider
	missing error
}

func (fakeKind) Name() string                                  { return "kind" }
func (k fakeKind) Prepare(context.Context, func(string)) error { return k.missing }
func (fakeKind) Create(_ context.Context, spec cluster.Spec) error {
	return errors.New("kind with " + strings.Join(spec.Images, ","))
}

func TestAPackGetsKindOnlyForItsImagesOrOnRequest(t *testing.T) {
	for _, c := range []struct {
		images, choice string
		missing        error
		want           string
	}{
		{"", "auto", nil, "the embedded cluster did not start"},
		{"", "kind", nil, "the kind cluster did not start"},
		{`"redis:7"`, "auto", nil, "kind with redis:7"},
		{`"redis:7"`, "auto", errors.New("no engine"), "its own images (redis:7), and that cannot run here: no engine"},
		{`"redis:7"`, "embedded", nil, "add --cluster kind"},
	} {
		pack := apptest.NewPack(t, "pack.toml", "images = ["+c.images+"]")
		s := apptest.OpenWithPack(t, pack)
		s.Providers.Kind = fakeKind{missing: c.missing}
		for _, target := range []string{"acme.first-incident", filepath.Join(pack.Source, pack.Labs[0].Dir)} {
			lab, err := s.Course.LabOrFolder(target)
			apptest.Must(t, err)
			if err := s.Session.Start(t.Context(), session.Request{Lab: lab, Cluster: c.choice}, apptest.Quiet); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s, %+v: got %v", target, c, err)
			}
		}
	}
}

func TestConsentIsAskedBeforeTheDownload(t *testing.T) {
	a := apptest.Open(t)
	_, err := a.Packs.Install(apptest.NewPack(t, "pack.toml", `images = ["redis:7"]`).Archive(), course.ClassSource)
	apptest.Must(t, err)
	for _, name := range []string{home.Auto, home.Kind} {
		l := newLaptop(t, apptest.Reopen(t, a))
		err := l.start("acme.first-incident", session.Request{Cluster: name, Ask: l.answering(false)})
		if !usererr.Is(err) || !strings.HasPrefix(err.Error(), "nothing was started, since you did not allow") {
			t.Errorf("%s: got %v", name, err)
		}
		if len(l.asked) != 1 || l.downloads > 0 {
			t.Errorf("%s: it asked %q, and downloaded %d times", name, l.asked, l.downloads)
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
