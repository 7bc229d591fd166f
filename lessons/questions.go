package lessons

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"

	"github.com/podschool/podschool/internal/tomlfile"
)

// A Kind says how a question is answered.
type Kind int

// The kinds. Only a Spoken answer is not graded.
const (
	Pick     Kind = iota // one of its choices
	Manifest             // one of its choices, of what a manifest will do
	Number
	Selector
	Spoken
)

// Question is one question of a chapter. Its texts are Markdown.
type Question struct {
	ID      string
	Ask     string
	Choices []Choice // exactly one is right
	Kind    Kind
	Section string   // of its chapter, where the answer is taught
	Answer  string   // the key of a typed answer, or the model of a spoken one
	Why     string   // of a typed answer
	Points  []string // that a spoken answer should make
	Follows string   // the id of the question that this one follows up
	Proof   string   // commands that confirm the key, with what a cluster printed

	manifest, unit string
	pods           []pod
}

// Choice is one answer of a multiple-choice question. Its feedback says why it is right, or corrects the mistake.
type Choice struct {
	Text     string
	Right    bool
	Feedback string
}

const maxWrongChoices = 5

// A questionFile checks the tables of one file. A question's id is unique in its chapter.
type questionFile struct {
	*tomlfile.File
	sections []Section
	ids      map[string]bool
}

// questionTable has the keys of every kind of question.
type questionTable struct {
	ID      string `toml:"id"`
	Ask     string `toml:"ask"`
	Section string `toml:"section"`
}

func (f questionFile) requireMarkdown(path, text string) {
	f.Require(path, text)
	RejectMarkdown(f.File, path, text)
}

func (f questionFile) question(at string, t questionTable, kind Kind) Question {
	f.RequireID(at+"id", t.ID, f.ids)
	f.requireMarkdown(at+"ask", t.Ask)
	if t.Section != "" && !slices.ContainsFunc(f.sections, func(s Section) bool { return s.ID == t.Section }) {
		f.Reject(at+"section", fmt.Sprintf("the chapter has no section %q", t.Section))
	}
	return Question{ID: t.ID, Ask: t.Ask, Section: t.Section, Kind: kind}
}

type choiceTable struct {
	questionTable
	Answer string `toml:"answer"`
	Why    string `toml:"why"`
	Wrong  []struct {
		Choice     string `toml:"choice"`
		Correction string `toml:"correction"`
	} `toml:"wrong"`
}

func (f questionFile) choice(at string, t choiceTable) Question {
	q := f.question(at, t.questionTable, Pick)
	f.requireMarkdown(at+"answer", t.Answer)
	f.requireMarkdown(at+"why", t.Why)
	if len(t.Wrong) == 0 || len(t.Wrong) > maxWrongChoices {
		f.Reject(at+"wrong", fmt.Sprintf("needs from 1 to %d wrong choices", maxWrongChoices))
	}
	q.Choices = []Choice{{Text: t.Answer, Right: true, Feedback: t.Why}}
	for i, wrong := range t.Wrong {
		f.requireMarkdown(fmt.Sprintf("%swrong.%d.choice", at, i), wrong.Choice)
		f.requireMarkdown(fmt.Sprintf("%swrong.%d.correction", at, i), wrong.Correction)
		q.Choices = append(q.Choices, Choice{Text: wrong.Choice, Feedback: wrong.Correction})
	}
	slices.SortFunc(q.Choices, byHash)
	return q
}

func (f questionFile) loadQuestions(fsys fs.FS, name string) ([]Question, error) {
	var m struct {
		Questions []choiceTable `toml:"question"`
	}
	file, err := tomlfile.Read(fsys, name, &m)
	if err != nil {
		return nil, err
	}
	f.File = file
	if len(m.Questions) == 0 {
		f.Reject("question", "a chapter needs at least one [[question]]")
	}
	var questions []Question
	for i, t := range m.Questions {
		questions = append(questions, f.choice(fmt.Sprintf("question.%d.", i), t))
	}
	return questions, f.Err()
}

// byHash orders choices deterministically, without revealing which one is right.
func byHash(a, b Choice) int {
	x := sha256.Sum256([]byte(a.Text))
	y := sha256.Sum256([]byte(b.Text))
	return bytes.Compare(x[:], y[:])
}
