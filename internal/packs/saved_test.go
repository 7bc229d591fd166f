package packs

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/podschool/podschool/labs"
)

// asWindowsSaves gives the files of a pack with other names, line ends and encodings, among what editors and file managers leave.
func asWindowsSaves(t *testing.T, clean content) content {
	t.Helper()
	saved := content{}
	for name, text := range clean {
		text = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
		if path.Ext(name) != ".md" {
			var err error
			text, err = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)
			must(t, err)
		}
		dir, base := path.Split(strings.ToUpper(name))
		if strings.Contains(name, "/setup/") {
			base = path.Base(name)
		}
		saved[dir+base] = text
		for _, litter := range []string{
			base + "~", base + ".bak", base + ".orig", "#" + base + "#", "." + base + ".swp", "~$" + base, "._" + base, base + ":Zone.Identifier",
			"Thumbs.db", "Desktop.ini", ".DS_Store", "Icon\r", "__MACOSX/" + base,
		} {
			saved[dir+litter] = "\x00\xff"
		}
	}
	return saved
}

func zipFile(t *testing.T, files content, spell func(name string) string) string {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range files.names() {
		file, err := writer.Create(spell(name))
		must(t, err)
		_, err = io.WriteString(file, files[name])
		must(t, err)
	}
	must(t, writer.Close())
	name := filepath.Join(t.TempDir(), "acme.zip")
	must(t, os.WriteFile(name, archive.Bytes(), 0o600))
	return name
}

func TestAPackAsPeopleSaveItIsTheCleanOne(t *testing.T) {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	clean, dir := scaffolded(t), t.TempDir()
	saved := asWindowsSaves(t, clean.content)
	for name, text := range saved {
		write(t, dir, name, text)
	}
	commitAll(t, dir)
	fromFinder := content{"acme/": "", "acme/01-INCIDENTS/": "", "__MACOSX/acme/._pack.toml": "\x00"}
	for name, text := range saved {
		fromFinder["acme/"+name] = text
	}
	for _, source := range []string{
		dir, "file://" + dir,
		zipFile(t, saved, func(name string) string { return name }),
		zipFile(t, fromFinder, func(name string) string { return name }),
		zipFile(t, fromFinder, func(name string) string { return strings.ReplaceAll(name, "/", `\`) }),
	} {
		if got, err := Fetch(t.Context(), source, ""); err != nil || got.Digest != clean.Digest {
			t.Errorf("%s: got %v, %v", source, got.content.names(), err)
		}
	}

	p, err := FromFolder(dir)
	must(t, err)
	inPack, err := p.Labs[0].Load()
	must(t, err)
	alone, err := labs.LoadFolder(inPack.Key())
	must(t, err)
	if !IsFolder(dir) || inPack.ID != "acme.first-incident" || alone.Brief != clean.content[labDir+"brief.md"] || len(alone.Cases()) != 4 {
		t.Errorf("got %s, and alone %q with %v", inPack.ID, alone.Brief, alone.Cases())
	}
}

func TestAZipThatIsNoPack(t *testing.T) {
	same := func(name string) string { return name }
	notZip := filepath.Join(scaffolded(t).Source, manifestName)
	for source, want := range map[string]string{
		notZip: "is not a zip file",
		zipFile(t, content{"a/pack.toml": "", "b/pack.toml": ""}, same):                      "zip one pack's folder",
		zipFile(t, content{"pack.toml": "", "PACK.toml": ""}, same):                          "zip one pack's folder",
		zipFile(t, content{"pack.toml": "", "01-a/b": strings.Repeat("a", 2*maxSize)}, same): "256 KiB",
	} {
		_, err := Fetch(t.Context(), source, "")
		refused(t, err, want)
	}
}

// The pack in testdata was stored by a release that checked less. One lab is sound, and the other has a faulty step and a faulty answer.
func TestAPackThatAnEarlierReleaseStoredStillOpens(t *testing.T) {
	store := Store(t.TempDir())
	must(t, os.CopyFS(string(store), os.DirFS("testdata/stored")))
	p, err := store.Get("acme")
	must(t, err)
	usable := map[string]bool{}
	for _, listed := range p.Labs {
		lab, err := listed.Load()
		must(t, err)
		usable[lab.ID] = lab.ValidateSteps() == nil
	}
	if !maps.Equal(usable, map[string]bool{"acme.first-incident": true, "acme.faulty": false}) {
		t.Errorf("got %v", usable)
	}
	refused(t, p.Check(), "labs/faulty/setup/10-shop.yaml:2: the YAML does not parse")
	refused(t, p.Check(), "labs/faulty/answers/right-fix.sh:1: a lab's script may not run")
	handed, err := FromArchive(p.Archive(), "class")
	if err != nil || handed.Digest != p.Digest {
		t.Errorf("handed over, it is %s: %v", handed.Digest, err)
	}
	must(t, store.Remove("acme"))
}
