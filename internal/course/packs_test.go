package course_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/examples"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/study"
)

func TestAPackIsReplacedOnlyFromItsSourceOrByItsEqual(t *testing.T) {
	first := apptest.NewPack(t, "pack.toml", "")
	second := apptest.NewPack(t, "pack.toml", "# changed")
	s := apptest.OpenWithPack(t, first)
	for i, step := range []struct {
		archive []byte
		source  string
		taken   bool
		want    packs.Pack
	}{
		{second.Archive(), "other", false, first}, {[]byte("junk"), "class", false, first},
		{second.Archive(), "class", true, second}, {second.Archive(), "other", true, second},
	} {
		_, err := s.Packs.Install(step.archive, step.source)
		if held, _ := s.Packs.List(); (err == nil) != step.taken || len(held) != 1 || held[0].Digest != step.want.Digest {
			t.Errorf("step %d: got %v", i, err)
		}
	}
	if held, err := s.Packs.List(); !slices.Equal(held[0].Archive(), second.Archive()) {
		t.Errorf("the archive differs: %v", err)
	}
	if _, _, err := s.Packs.Update(t.Context(), "acme", ""); err == nil || !strings.Contains(err.Error(), "handed over by other") {
		t.Errorf("update: %v", err)
	}
}

func TestProgressOutlastsAPackThatBreaksOrIsRemoved(t *testing.T) {
	pack := apptest.NewPack(t, "pack.toml", "")
	s := apptest.OpenWithPack(t, pack)
	last := func() study.ChapterEntry {
		outline, err := apptest.Reopen(t, s).Study.Outline(t.Context())
		apptest.Must(t, err)
		return outline.Chapters[len(outline.Chapters)-1]
	}
	lab, err := s.Course.Lab("acme.first-incident")
	apptest.Must(t, err)
	attempt, err := s.Progress.Begin(t.Context(), lab.Key(), "as-it-happened", "embedded")
	apptest.Must(t, err)
	apptest.Must(t, s.Progress.Pass(t.Context(), attempt))
	apptest.Must(t, apptest.WriteRecord(s, apptest.Record{Lab: lab.Key(), Cluster: "embedded"}))
	if s.RemovePack("acme") == nil || s.RemovePack("../packs/acme") == nil {
		t.Error("it was removed under its running lab")
	}
	apptest.Must(t, os.RemoveAll(s.Home.LabDir()))
	apptest.Must(t, os.WriteFile(filepath.Join(s.Home.PacksDir(), "acme.json"), []byte("{"), 0o600))
	if _, broken, err := s.Packs.ListWithBroken(); len(broken) != 1 || err != nil || last().Pack != "" {
		t.Errorf("damaged: %v, %v", broken, err)
	}
	apptest.Must(t, s.RemovePack("acme"))
	_, err = s.Packs.Add(t.Context(), pack.Source, "")
	apptest.Must(t, err)
	if entry := last(); entry.ID != "acme.incidents" || entry.Labs[0].Status != study.LabPassed {
		t.Errorf("added again: %+v", entry)
	}
}

func TestAPacksListingsAreNeverRun(t *testing.T) {
	mark := filepath.Join(t.TempDir(), "ran")
	chapter := apptest.NewPack(t, "01-incidents/chapter.md", "```console\n$ a=b touch "+mark+"\n```\n").Chapters[0]
	apptest.Must(t, examples.Stage(t.Context(), chapter, t.TempDir()))
	if _, err := os.Stat(mark); err == nil || len(examples.Cases(chapter)) > 0 {
		t.Fatal("a listing ran, or verify would run it")
	}
	chapter.Pack = ""
	apptest.Must(t, examples.Stage(t.Context(), chapter, t.TempDir()))
	if _, err := os.Stat(mark); err != nil {
		t.Error("the same listing does not run for the course, so this shows nothing")
	}
}
