package school

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/examples"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/internal/study"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newPack is the scaffold called acme, with text added to one file.
func newPack(t *testing.T, name, text string) packs.Pack {
	t.Helper()
	pack, err := packs.Scaffold(filepath.Join(t.TempDir(), "acme"))
	must(t, err)
	file := filepath.Join(pack.Source, name)
	old, err := os.ReadFile(file)
	must(t, errors.Join(err, os.WriteFile(file, append(old, text...), 0o600)))
	pack, err = packs.FromFolder(pack.Source)
	must(t, err)
	return pack
}

// reopened is the school as the next command finds it.
func reopened(t *testing.T, s *School) *School {
	t.Helper()
	course, err := LoadCourse(content.Course)
	must(t, err)
	next, err := s.Open(t.Context(), course)
	must(t, err)
	t.Cleanup(func() { next.Close() })
	return next
}

func schoolWith(t *testing.T, pack packs.Pack) *School {
	t.Helper()
	s := openSchool(t)
	_, err := s.InstallPack(pack.Archive(), "class")
	must(t, err)
	return reopened(t, s)
}

func TestAPackIsReplacedOnlyFromItsSourceOrByItsEqual(t *testing.T) {
	first, second := newPack(t, "pack.toml", ""), newPack(t, "pack.toml", "# changed")
	s := schoolWith(t, first)
	for i, step := range []struct {
		archive []byte
		source  string
		taken   bool
		want    packs.Pack
	}{
		{second.Archive(), "other", false, first}, {[]byte("junk"), "class", false, first},
		{second.Archive(), "class", true, second}, {second.Archive(), "other", true, second},
	} {
		_, err := s.InstallPack(step.archive, step.source)
		if held, _ := s.Packs(); (err == nil) != step.taken || len(held) != 1 || held[0].Digest != step.want.Digest {
			t.Errorf("step %d: got %v", i, err)
		}
	}
	if held, err := s.Packs(); !slices.Equal(held[0].Archive(), second.Archive()) {
		t.Errorf("the archive differs: %v", err)
	}
	if _, _, err := s.UpdatePack(t.Context(), "acme", ""); err == nil || !strings.Contains(err.Error(), "handed over by other") {
		t.Errorf("update: %v", err)
	}
}

func TestProgressOutlastsAPackThatBreaksOrIsRemoved(t *testing.T) {
	pack := newPack(t, "pack.toml", "")
	s := schoolWith(t, pack)
	last := func() ChapterEntry {
		outline, err := reopened(t, s).Outline(t.Context())
		must(t, err)
		return outline.Chapters[len(outline.Chapters)-1]
	}
	lab, err := s.Lab("acme.first-incident")
	must(t, err)
	attempt, err := s.progress.Begin(t.Context(), lab.Key(), "as-it-happened", "embedded")
	must(t, errors.Join(err, s.progress.Pass(t.Context(), attempt), s.writeRecord(record{Lab: lab.Key(), Cluster: "embedded"})))
	if s.RemovePack("acme") == nil || s.RemovePack("../packs/acme") == nil {
		t.Error("it was removed under its running lab")
	}
	must(t, errors.Join(os.RemoveAll(s.labPath("")), os.WriteFile(filepath.Join(s.data, "packs", "acme.json"), []byte("{"), 0o600)))
	if _, broken, err := s.SurveyPacks(); len(broken) != 1 || err != nil || last().Pack != "" {
		t.Errorf("damaged: %v, %v", broken, err)
	}
	must(t, s.RemovePack("acme"))
	_, err = s.AddPack(t.Context(), pack.Source, "")
	must(t, err)
	if entry := last(); entry.ID != "acme.incidents" || entry.Labs[0].Status != Passed {
		t.Errorf("added again: %+v", entry)
	}
}

func TestAPackJoinsAnInterviewOnlyByName(t *testing.T) {
	steps := func(s *School, topics ...string) []progress.Step {
		agenda, err := s.Agenda(t.Context())
		must(t, err)
		return agenda.Interview(study.Options{Minutes: 60, Topics: topics, Seed: new(uint64(7))}).Steps
	}
	without, with := steps(openSchool(t)), schoolWith(t, newPack(t, "pack.toml", ""))
	if !reflect.DeepEqual(steps(with), without) {
		t.Error("a pack changed a seeded interview")
	}
	if named := steps(with, "acme.incidents"); len(named) != 1 || named[0].Chapter != "acme.incidents" {
		t.Errorf("got %+v", named)
	}
}

func TestAPacksListingsAreNeverRun(t *testing.T) {
	mark := filepath.Join(t.TempDir(), "ran")
	chapter := newPack(t, "01-incidents/chapter.md", "```console\n$ a=b touch "+mark+"\n```\n").Chapters[0]
	must(t, examples.Stage(t.Context(), chapter, t.TempDir()))
	if _, err := os.Stat(mark); err == nil || len(examples.Cases(chapter)) > 0 {
		t.Fatal("a listing ran, or verify would run it")
	}
	chapter.Pack = ""
	must(t, examples.Stage(t.Context(), chapter, t.TempDir()))
	if _, err := os.Stat(mark); err != nil {
		t.Error("the same listing does not run for the course, so this shows nothing")
	}
}

// fakeKind tells what it was asked to create.
type fakeKind struct {
	failing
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
		pack := newPack(t, "pack.toml", "images = ["+c.images+"]")
		s := schoolWith(t, pack)
		s.kindProvider = fakeKind{missing: c.missing}
		for _, target := range []string{"acme.first-incident", filepath.Join(pack.Source, pack.Labs[0].Dir)} {
			lab, err := s.LabOrFolder(target)
			must(t, err)
			if err := s.Start(t.Context(), Request{Lab: lab, Cluster: c.choice}, quiet); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s, %+v: got %v", target, c, err)
			}
		}
	}
}

func TestAHostedClassRefusesAPackThatNeedsKind(t *testing.T) {
	s := schoolWith(t, newPack(t, "pack.toml", `images = ["redis:7"]`))
	setup := protocol.Setup{Hosted: true, Items: []protocol.Item{{ID: "acme.first-incident", Lab: true}}}
	if err := s.handOutPacks(t.Context(), nil, &setup); !errors.As(err, new(Mistake)) || !strings.Contains(err.Error(), "acme needs kind") {
		t.Errorf("got %v", err)
	}
}
