package incident

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"text/template"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podschool/podschool/labs"
)

const decoyCount = 5

//go:embed templates
var templateFiles embed.FS

// JSON's strings and lists of them are TOML's too.
var templateFunctions = template.FuncMap{
	"quote": func(text string) (string, error) {
		quoted, err := json.Marshal(text)
		return string(quoted), err
	},
	"list": func(texts []string) (string, error) {
		quoted, err := json.Marshal(append([]string{}, texts...))
		return string(quoted), err
	},
	"join": strings.Join,
}

// A page is what the templates of a lab's files see.
type page struct {
	App       *App
	Title     string
	Minutes   int
	Variant   string
	Command   string
	Faults    []Fault
	Roots     []string
	Symptoms  []string
	Noise     []string
	Diagnosis string // this and Decoys let an interview ask for the cause
	Decoys    []string
}

// render fills in the texts of a fault for its workload.
func (s site) render() (Fault, error) {
	f := *s.Fault
	texts := []*string{&f.Symptom, &f.Diagnosis, &f.Look, &f.Notice, &f.Do, &f.Debrief, &f.BeforePods, &f.AfterPods, &f.BeforeFix, &f.AfterFix}
	for _, text := range texts {
		rendered, err := render(*text, s.workload)
		if err != nil {
			return f, fmt.Errorf("fault %s: %w", s.ID, err)
		}
		*text = strings.TrimSpace(rendered)
	}
	return f, nil
}

// Lab builds the incident's files in memory, and loads them as any lab's.
func (i Incident) Lab() (*labs.Lab, error) {
	built, err := i.build()
	if err != nil {
		return nil, err
	}
	return built.lab, nil
}

type builtIncident struct {
	lab       *labs.Lab
	roots     []string
	shortcuts []shortcutScripts
}

func (i Incident) build() (builtIncident, error) {
	p, err := i.page()
	if err != nil {
		return builtIncident{}, err
	}
	healthy, broken, err := i.manifests()
	if err != nil {
		return builtIncident{}, err
	}
	files, err := p.files()
	if err != nil {
		return builtIncident{}, err
	}
	addSteps(files, i.app(), p.Faults, broken)
	files["answers/right-inverse.sh"], err = i.inverse(p.Faults, broken, healthy)
	if err != nil {
		return builtIncident{}, err
	}
	shortcuts, err := i.shortcuts(healthy)
	if err != nil {
		return builtIncident{}, err
	}
	for _, s := range shortcuts {
		files["answers/wrong-"+s.ID+".sh"] = "# fails: " + s.Fails + "\n" + s.do
	}
	lab, err := labs.FromFiles(i.ID(), files)
	if err != nil {
		return builtIncident{}, err
	}
	lab.Pack = i.app().pack
	return builtIncident{lab: lab, roots: p.Roots, shortcuts: shortcuts}, nil
}

// manifests has the noise in both states.
func (i Incident) manifests() (healthy, broken manifests, err error) {
	healthy = i.app().manifests
	for _, n := range i.noise {
		healthy, err = n.apply(healthy)
		if err != nil {
			return nil, nil, fmt.Errorf("noise %q: %w", n.Text, err)
		}
	}
	broken = healthy
	for _, s := range i.faults {
		broken, err = s.apply(broken)
		if err != nil {
			return nil, nil, fmt.Errorf("fault %s: %w", s.ID, err)
		}
	}
	return healthy, broken, nil
}

// Title says nothing of the faults.
func (i Incident) Title() string {
	return fmt.Sprintf("An incident in %s, level %d", cmp.Or(i.app().pack.Name, i.app().Name), i.Level)
}

// Summary is what a list shows of the lab.
func (i Incident) Summary() labs.Summary {
	return labs.Summary{Title: i.Title(), Minutes: int(i.Length().Minutes()), Variants: []string{i.Variant()}, Incident: len(i.faults) == 1}
}

func (i Incident) page() (page, error) {
	p := page{App: i.app(), Title: i.Title(), Minutes: i.Summary().Minutes, Variant: i.Variant(), Command: i.Command()}
	var problems []error
	for _, s := range i.faults {
		fault, err := s.render()
		problems = append(problems, err)
		p.Faults = append(p.Faults, fault)
		p.Roots = append(p.Roots, s.Cause)
	}
	for _, n := range i.noise {
		text, err := render(n.Text, n.workload)
		problems = append(problems, err)
		p.Noise = append(p.Noise, text)
	}
	if first := i.faults[0]; first.breaksRequests() {
		requests := first.workload.requests()
		at := max(0, slices.IndexFunc(requests, func(r Request) bool { return first.Breaks != "" && r.Path == first.Breaks }))
		p.Symptoms = append(p.Symptoms, requests[at].Complaint)
	}
	if i.Level == 1 {
		p.Symptoms = append(p.Symptoms, p.Faults[0].Symptom)
	}
	if len(i.faults) == 1 {
		var err error
		p.Diagnosis = p.Faults[0].Diagnosis
		p.Decoys, err = i.decoys()
		problems = append(problems, err)
	}
	return p, errors.Join(problems...)
}

// decoys are the diagnoses of other faults that could be at the same workload, and then of those elsewhere in the app.
func (i Incident) decoys() ([]string, error) {
	planted := i.faults[0]
	index, _ := i.catalogue.sites() // The incident was drawn from it.
	candidates := shuffled(rand.New(rand.NewPCG(i.Seed, 0)), index.byApp[i.app()])
	distance := func(s site) int {
		switch {
		case s.workload != planted.workload:
			return 2
		case s.Stage != planted.Stage:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(candidates, func(a, b site) int { return distance(a) - distance(b) })
	causes := []string{planted.Cause}
	var decoys []string
	for _, s := range candidates {
		if len(decoys) == decoyCount || slices.Contains(causes, s.Cause) {
			continue
		}
		decoy, err := render(s.Diagnosis, s.workload)
		if err != nil {
			return nil, err
		}
		causes = append(causes, s.Cause)
		decoys = append(decoys, decoy)
	}
	return decoys, nil
}

func (p page) files() (map[string]string, error) {
	templates, err := template.New("").Funcs(templateFunctions).ParseFS(templateFiles, "templates/*")
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, name := range []string{"lab.toml", "brief.md", "debrief.md"} {
		var text strings.Builder
		if err := templates.ExecuteTemplate(&text, name, p); err != nil {
			return nil, err
		}
		files[name] = text.String()
	}
	return files, nil
}

// addSteps creates the app with its faults already in it, so that no earlier revision gives them away.
func addSteps(files map[string]string, app *App, faults []Fault, state manifests) {
	before := []string{app.BeforePods}
	var after []string
	for _, fault := range faults {
		before = append(before, fault.BeforePods)
		after = append(after, fault.AfterPods)
	}
	files["setup/1-objects.yaml"] = state.filter(func(o *unstructured.Unstructured) bool { return !makesPods(o) }).yaml()
	files["setup/2-before-pods.sh"] = script(before)
	files["setup/3-workloads.yaml"] = state.filter(makesPods).yaml()
	files["setup/4-after-pods.sh"] = script(after)
}

func script(commands []string) string {
	return strings.Join(slices.DeleteFunc(commands, func(command string) bool { return command == "" }), "\n") + "\n"
}
