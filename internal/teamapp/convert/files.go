package convert

import (
	"embed"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"text/template"

	"github.com/podschool/podschool/internal/teamapp"
)

const (
	chapterDir = "01-tour"
	labDir     = chapterDir + "/labs/find-your-way"
)

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{"quote": quote, "join": strings.Join}).ParseFS(templateFiles, "templates/*"))

// quote uses JSON's strings, which are TOML's too.
func quote(text string) string {
	quoted, _ := json.Marshal(text) // Any string can be encoded.
	return string(quoted)
}

// A page is what the templates see.
type page struct {
	Name    string
	Workers int
	Objects teamapp.Objects
	Entries []teamapp.CallEntry
	Images  []string
	tour
}

func (p page) fill(files map[string]string, names map[string]string) error {
	for template, name := range names {
		var text strings.Builder
		if err := templates.ExecuteTemplate(&text, template, p); err != nil {
			return err
		}
		files[name] = text.String()
	}
	return nil
}

// files has all of the pack. The tour is written from the app as the pack will load it, with the author's corrections.
func (c *conversion) files(target folder) (map[string]string, error) {
	files := map[string]string{}
	for _, o := range c.objects {
		name := strings.Join(slices.DeleteFunc([]string{o.GetNamespace(), teamapp.KindOf(o), o.GetName()}, func(part string) bool { return part == "" }), ".")
		name = fmt.Sprintf("%.150s.yaml", strings.ToLower(strings.ReplaceAll(name, ":", "_")))
		files[path.Join(teamapp.ManifestsDir, name)] += "---\n" + teamapp.Objects{o}.YAML()
	}
	p := page{Name: c.name, Workers: usualWorkers, Objects: c.objects, Entries: c.calls, Images: c.images()}
	if err := p.fill(files, map[string]string{"pack.toml": "pack.toml", "app.toml": teamapp.File}); err != nil {
		return nil, err
	}
	written := fstest.MapFS{}
	merged, _ := target.merge(files)
	for name, text := range merged {
		written[name] = &fstest.MapFile{Data: []byte(text)}
	}
	app, err := teamapp.Load(written)
	if err != nil {
		return nil, err
	}
	p.Workers = app.Workers
	p.Objects = app.Objects
	p.tour = newTour(app)
	return files, p.fill(files, map[string]string{
		"chapter.toml":   chapterDir + "/chapter.toml",
		"chapter.md":     chapterDir + "/chapter.md",
		"questions.toml": chapterDir + "/questions.toml",
		"lab.toml":       labDir + "/lab.toml",
		"brief.md":       labDir + "/brief.md",
		"debrief.md":     labDir + "/debrief.md",
		"right.sh":       labDir + "/answers/right-look.sh",
		"wrong-first.sh": labDir + "/answers/wrong-first.sh",
		"wrong-last.sh":  labDir + "/answers/wrong-last.sh",
	})
}

// images is empty unless the app keeps its own.
func (c *conversion) images() []string {
	if !c.RealImages {
		return nil
	}
	var images []string
	for _, w := range c.objects.Workloads() {
		for _, container := range w.Containers() {
			if !strings.HasPrefix(container.Image, "podschool.test/") {
				images = append(images, container.Image)
			}
		}
	}
	slices.Sort(images)
	return slices.Compact(images)
}
