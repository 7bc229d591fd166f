package lessons

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"

	"github.com/podschool/podschool/internal/tomlfile"
)

// A Question has one right choice. Its texts are Markdown.
type Question struct {
	ID      string
	Ask     string
	Choices []Choice
}

// A Choice is an answer to pick, with why it is right or the correction of the belief behind it.
type Choice struct {
	Text     string
	Right    bool
	Feedback string
}

const maxWrongChoices = 5

func loadQuestions(fsys fs.FS, name string) (questions []Question, err error) {
	var m struct {
		Questions []struct {
			ID     string `toml:"id"`
			Ask    string `toml:"ask"`
			Answer string `toml:"answer"`
			Why    string `toml:"why"`
			Wrong  []struct {
				Choice     string `toml:"choice"`
				Correction string `toml:"correction"`
			} `toml:"wrong"`
		} `toml:"question"`
	}
	file, err := tomlfile.Read(fsys, name, &m)
	if err != nil {
		return nil, err
	}
	if len(m.Questions) == 0 {
		file.Reject("question", "a chapter needs at least one [[question]]")
	}
	ids := map[string]bool{}
	for i, q := range m.Questions {
		at := fmt.Sprintf("question.%d.", i)
		file.RequireID(at+"id", q.ID, ids)
		file.Require(at+"ask", q.Ask)
		file.Require(at+"answer", q.Answer)
		file.Require(at+"why", q.Why)
		if len(q.Wrong) == 0 || len(q.Wrong) > maxWrongChoices {
			file.Reject(at+"wrong", fmt.Sprintf("needs from 1 to %d wrong choices", maxWrongChoices))
		}
		choices := []Choice{{Text: q.Answer, Right: true, Feedback: q.Why}}
		for j, wrong := range q.Wrong {
			file.Require(fmt.Sprintf("%swrong.%d.choice", at, j), wrong.Choice)
			file.Require(fmt.Sprintf("%swrong.%d.correction", at, j), wrong.Correction)
			choices = append(choices, Choice{Text: wrong.Choice, Feedback: wrong.Correction})
		}
		slices.SortFunc(choices, byHash)
		questions = append(questions, Question{ID: q.ID, Ask: q.Ask, Choices: choices})
	}
	return questions, file.Err()
}

// byHash is an order that is the same everywhere, and says nothing of which choice is right.
func byHash(a, b Choice) int {
	x, y := sha256.Sum256([]byte(a.Text)), sha256.Sum256([]byte(b.Text))
	return bytes.Compare(x[:], y[:])
}
