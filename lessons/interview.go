package lessons

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/podschool/podschool/internal/tomlfile"
)

const (
	minPoints    = 2
	maxPoints    = 6
	manifestFile = "manifest.yaml"
)

// loadInterview reads the questions that appear only in interviews and reviews. The file is optional.
func (f questionFile) loadInterview(fsys fs.FS, name string) ([]Question, error) {
	var m struct {
		Spoken []struct {
			spokenTable
			FollowUps []spokenTable `toml:"follow_up"`
		} `toml:"spoken"`
		Manifests []manifestTable `toml:"manifest"`
		Numbers   []numberTable   `toml:"number"`
		Selectors []selectorTable `toml:"selector"`
	}
	file, err := tomlfile.Read(fsys, name, &m)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	f.File = file
	var questions []Question
	for i, t := range m.Manifests {
		questions = append(questions, f.manifest(fmt.Sprintf("manifest.%d.", i), t))
	}
	for i, t := range m.Numbers {
		questions = append(questions, f.number(fmt.Sprintf("number.%d.", i), t))
	}
	for i, t := range m.Selectors {
		questions = append(questions, f.selector(fmt.Sprintf("selector.%d.", i), t))
	}
	for i, t := range m.Spoken {
		questions = append(questions, f.spoken(fmt.Sprintf("spoken.%d.", i), t.spokenTable, ""))
		for j, followUp := range t.FollowUps {
			questions = append(questions, f.spoken(fmt.Sprintf("spoken.%d.follow_up.%d.", i, j), followUp, t.ID))
		}
	}
	return questions, f.Err()
}

type spokenTable struct {
	questionTable
	Answer string   `toml:"answer"`
	Points []string `toml:"points"`
}

func (f questionFile) spoken(at string, t spokenTable, follows string) Question {
	q := f.question(at, t.questionTable, Spoken)
	f.requireMarkdown(at+"answer", t.Answer)
	if len(t.Points) < minPoints || len(t.Points) > maxPoints {
		f.Reject(at+"points", fmt.Sprintf("needs from %d to %d points", minPoints, maxPoints))
	}
	for _, point := range t.Points {
		RejectMarkdown(f.File, at+"points", point)
	}
	q.Answer = t.Answer
	q.Points = t.Points
	q.Follows = follows
	return q
}

type manifestTable struct {
	choiceTable
	YAML  string `toml:"yaml"`
	Proof string `toml:"proof"`
}

func (f questionFile) manifest(at string, t manifestTable) Question {
	q := f.choice(at, t.choiceTable)
	f.Require(at+"yaml", t.YAML)
	if !strings.Contains(t.Proof, manifestFile) {
		f.Reject(at+"proof", "must use "+manifestFile)
	}
	f.checkListings(at, t.YAML, t.Proof)
	q.Kind = Manifest
	q.Proof = t.Proof
	return q.withManifest(t.YAML)
}

// checkListings applies the Markdown limits to a question's manifest and proof, which are shown as listings.
func (f questionFile) checkListings(at, manifest, proof string) {
	RejectMarkdown(f.File, at+"yaml", strings.TrimSpace(listing("yaml", manifest)))
	RejectMarkdown(f.File, at+"proof", strings.TrimSpace(listing("console", proof)))
}

// withManifest returns the question with a manifest appended to its text.
func (q Question) withManifest(manifest string) Question {
	q.manifest = manifest
	if manifest != "" {
		q.Ask += listing("yaml", manifest)
	}
	return q
}

func listing(language, text string) string {
	return "\n\n" + fence + language + "\n" + strings.TrimRight(text, "\n") + "\n" + fence + "\n"
}

type numberTable struct {
	questionTable
	YAML   string `toml:"yaml"`
	Answer int    `toml:"answer"`
	Unit   string `toml:"unit"`
	Why    string `toml:"why"`
	Proof  string `toml:"proof"`
}

func (f questionFile) number(at string, t numberTable) Question {
	q := f.question(at, t.questionTable, Number)
	f.Require(at+"unit", t.Unit)
	f.requireMarkdown(at+"why", t.Why)
	f.checkListings(at, t.YAML, t.Proof)
	q.Answer = strconv.Itoa(t.Answer)
	q.unit = t.Unit
	q.Why = t.Why
	q.Proof = t.Proof
	lines := strings.Split(strings.TrimSpace(t.Proof), "\n")
	if right, _, _ := q.Grade(lines[len(lines)-1]); !right {
		f.Reject(at+"proof", "its last line must be the answer, as a cluster prints it")
	}
	return q.withManifest(t.YAML)
}

type selectorTable struct {
	questionTable
	Pods   map[string]string `toml:"pods"`
	Picks  []string          `toml:"picks"`
	Answer string            `toml:"answer"`
	Why    string            `toml:"why"`
}

// selector builds a selector question. It generates the proof: commands that create the pods, and list those that the
// answer selects.
func (f questionFile) selector(at string, t selectorTable) Question {
	q := f.question(at, t.questionTable, Selector)
	f.requireMarkdown(at+"why", t.Why)
	q.Answer = t.Answer
	q.Why = t.Why
	table := fmt.Sprintf("%-10s LABELS\n", "POD")
	picked := ""
	for _, name := range slices.Sorted(maps.Keys(t.Pods)) {
		set, err := labels.ConvertSelectorToLabelsMap(t.Pods[name])
		if err != nil || len(set) == 0 {
			f.Reject(at+"pods", name+" needs labels, as in env=prod,tier=web")
		}
		q.pods = append(q.pods, pod{name: name, labels: set, wanted: slices.Contains(t.Picks, name)})
		table += fmt.Sprintf("%-10s %s\n", name, set)
		q.Proof += fmt.Sprintf("$ kubectl run %s --image=podschool.test/web:1.0 -l %s\npod/%[1]s created\n", name, set)
		if slices.Contains(t.Picks, name) {
			picked += "pod/" + name + "\n"
		}
	}
	if len(t.Picks) == 0 || strings.Count(picked, "\n") != len(t.Picks) {
		f.Reject(at+"picks", "must name some of the pods")
	}
	if right, remark, _ := q.Grade(t.Answer); !right {
		f.Reject(at+"answer", "must pick exactly the pods in picks. "+remark)
	}
	q.Ask += listing("text", table)
	q.Proof += fmt.Sprintf("$ kubectl get pods -o name -l '%s'\n%s", t.Answer, picked)
	return q
}

// Examples returns the manifest that the question shows, followed by the commands of its proof.
func (q Question) Examples() []Example {
	var all []Example
	if q.manifest != "" {
		all = append(all, Example{File: manifestFile, Content: q.manifest})
	}
	return append(all, commandsIn(q.Proof)...)
}
