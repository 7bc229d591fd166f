package labs

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/textfile"
)

const minWrongAnswers = 2

// An answer is a script that does what a learner might, with the result that it must get.
type answer struct {
	file     string
	right    bool
	failure  failure  // of a wrong answer
	variants []string // that it applies to
	script   string   // without its headers
}

var (
	answerFile   = regexp.MustCompile(`^answers/(right|wrong)-[a-z0-9-]+\.sh$`)
	answerHeader = regexp.MustCompile(`(?i)^#\s*(fails|cause|variants)\s*:(.*)`)
)

func (a answer) name() string { return strings.TrimSuffix(path.Base(a.file), ".sh") }

func (l *Lab) loadAnswers() error {
	for _, file := range l.folder.under("answers") {
		a, err := l.parseAnswer(file)
		if err != nil {
			return err
		}
		l.answers = append(l.answers, a)
	}
	for _, variant := range l.Variants() {
		all := l.answersTo(variant)
		wrong := slices.DeleteFunc(slices.Clone(all), func(a answer) bool { return a.right })
		if len(wrong) < minWrongAnswers || len(wrong) == len(all) {
			return fmt.Errorf("%s: variant %s needs a right-*.sh and at least %d wrong-*.sh", l.folder.path("answers"), variant, minWrongAnswers)
		}
	}
	return nil
}

func (l *Lab) parseAnswer(file string) (answer, error) {
	match := answerFile.FindStringSubmatch(file)
	if match == nil {
		return answer{}, fmt.Errorf("%s: an answer is called right-NAME.sh or wrong-NAME.sh, in lower case", l.folder.path(file))
	}
	a := answer{file: file, right: match[1] == "right", variants: l.Variants()}
	_, err := l.folder.parseScript(file)
	problems := []error{err}
	lineOf := map[string]int{}
	reject := func(key, problem string) {
		problems = append(problems, fmt.Errorf("%s:%d: %s: %s", l.folder.path(file), max(1, lineOf[key]), key, problem))
	}
	var script []string
	for i, line := range strings.Split(l.folder.files[file], "\n") {
		header := answerHeader.FindStringSubmatch(textfile.Visible(line))
		if header == nil {
			script = append(script, line)
			continue
		}
		key := strings.ToLower(header[1])
		value := strings.TrimSpace(header[2])
		lineOf[key] = i + 1
		switch key {
		case "fails":
			a.failure.Fails = value
		case "cause":
			a.failure.Cause = value
		case "variants":
			a.variants = strings.Fields(strings.ReplaceAll(value, ",", " "))
		}
	}
	a.script = strings.TrimSpace(strings.Join(script, "\n"))
	unknown := func(variant string) bool { return !slices.Contains(l.Variants(), variant) }
	if len(a.variants) == 0 || slices.ContainsFunc(a.variants, unknown) {
		reject("variants", "must list some of: "+strings.Join(l.Variants(), ", "))
	}
	if !a.right {
		a.failure.validate(l.Objectives, reject)
	} else if a.failure != (failure{}) {
		reject("fails", "a right answer names no failure")
	}
	return a, errors.Join(problems...)
}

// answersTo lists the right answers first, since they are in the order of their names.
func (l *Lab) answersTo(variant string) []answer {
	return slices.DeleteFunc(slices.Clone(l.answers), func(a answer) bool { return !slices.Contains(a.variants, variant) })
}

// Solution is a variant's first right answer: commands to run among the lab's files.
func (l *Lab) Solution(variant string) string {
	if answers := l.answersTo(variant); len(answers) > 0 {
		return answers[0].script
	}
	return ""
}
