package school

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/podschool/podschool/labs"
)

func TestEachLabHasAWorkFolderOfItsOwn(t *testing.T) {
	pack := newPack(t, "pack.toml", "")
	twin := newPack(t, "pack.toml", "")
	s := schoolWith(t, pack)
	var all []*labs.Lab
	for _, target := range []string{
		"wrong-context", "selector-immutable", "acme.first-incident",
		filepath.Join(pack.Source, pack.Labs[0].Dir), filepath.Join(twin.Source, twin.Labs[0].Dir),
	} {
		lab, err := s.LabOrFolder(target)
		must(t, err)
		all = append(all, lab)
	}
	for _, scene := range []string{"", "dns", "basics"} {
		lab, err := s.Playground(scene, 1)
		must(t, err)
		all = append(all, lab)
	}
	owners := map[string]string{}
	for _, lab := range all {
		folder := workFolder(lab)
		if owner, taken := owners[folder]; taken || filepath.Dir(folder) != workFolders {
			t.Errorf("%s gets %s, which %q has", lab.Key(), folder, owner)
		}
		owners[folder] = lab.Key()
	}
}

func TestALabFromBeforeWorkFoldersKeepsItsFiles(t *testing.T) {
	s := openSchool(t)
	written, err := os.ReadFile("testdata/lab-without-work-folder.json")
	must(t, err)
	must(t, os.MkdirAll(s.labPath(""), 0o700))
	must(t, os.WriteFile(s.labPath(recordName), written, 0o600))
	r, lab, err := s.current()
	must(t, err)
	if got := s.workDirOf(r); got != filepath.Join(s.state, "lab-files") || lab.ID != "selector-immutable" || r.Baseline.Handover == "" {
		t.Errorf("%s has its files in %s", lab.ID, got)
	}
}
