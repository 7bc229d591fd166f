package checkers

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/tomlfile"
)

const maxAnswer = 1024

var (
	selectorRefused = define(mechanism{
		id: "selector-refused", gist: "a selector that does not parse", section: "labels/selectors",
		why: "Your answer is sent to the API server as kubectl would send it, and only a selector that it accepts can pick anything.",
	})
	selectorMisses = define(mechanism{
		id: "selector-picks-wrongly", gist: "a selector that picks the wrong objects", section: "labels/selectors",
		why: "An object is picked if it meets every part of a selector, whatever else is true of it. A test for inequality is also met by an object that has no such value.",
	})
)

// TakesAnswer is true of an objective that is met by typing an answer.
func (o Objective) TakesAnswer() bool { return len(o.Selector) > 0 }

// Answer stores the learner's answer with the cluster in dir, in place of any earlier one.
func (o Objective) Answer(dir, text string) error {
	text = strings.TrimSpace(text)
	if text == "" || len(text) > maxAnswer {
		return fmt.Errorf("an answer has from 1 to %d characters", maxAnswer)
	}
	return renameio.WriteFile(answerFile(dir, o.ID), []byte(text), 0o600)
}

func answerFile(dir, objective string) string { return filepath.Join(dir, "answer-"+objective) }

// A selectorCheck wants a typed selector that picks exactly some objects, however it is spelled.
type selectorCheck struct {
	By        string           `toml:"by"`
	Resource  string           `toml:"resource"`
	Namespace string           `toml:"namespace"`
	Picks     expression[bool] `toml:"picks"`
	Expected  string           `toml:"expected"`
}

var selectorFlags = map[string]string{"labels": "--selector", "fields": "--field-selector"}

func (c selectorCheck) validate(file *tomlfile.File, path string) {
	if selectorFlags[c.By] == "" {
		file.Reject(path+".by", `must be "labels" or "fields"`)
	}
	file.Require(path+".resource", c.Resource)
	file.Require(path+".namespace", c.Namespace)
	file.Require(path+".picks", string(c.Picks))
	file.Require(path+".expected", c.Expected)
	c.Picks.validate(file, path+".picks")
}

func (c selectorCheck) judge(s *scene) *finding {
	text, err := os.ReadFile(answerFile(s.grader.dir, s.objective))
	if errors.Is(err, fs.ErrNotExist) {
		return &finding{expected: c.Expected, observed: fmt.Sprintf("no answer yet; give one with `podschool answer %s SELECTOR`", s.objective)}
	}
	s.fail(err)
	wanted := c.wanted(s)
	if causes := c.tampering(s); causes != nil {
		return &finding{expected: c.Expected, observed: "the objects are no longer those that the question is about", causes: causes}
	}
	options := metav1.ListOptions{LabelSelector: string(text)}
	if c.By == "fields" {
		options = metav1.ListOptions{FieldSelector: string(text)}
	}
	try := kubectl(c.Namespace, "get", c.Resource, selectorFlags[c.By], string(text), "--show-labels")
	list, err := s.grader.dynamic.Resource(s.kinds[c.Resource].GroupVersionResource).Namespace(c.Namespace).List(s.ctx, options)
	if apierrors.IsBadRequest(err) {
		return &finding{expected: c.Expected, observed: fmt.Sprintf("%s is no selector by %s", text, c.By), causes: selectorRefused.found(try, "the API server says: %v", err)}
	} else if s.fail(err); err != nil {
		return nil
	}
	var mistakes []string
	for _, item := range list.Items {
		if !wanted[item.GetName()] {
			mistakes = append(mistakes, "it also picks "+item.GetName())
		}
		delete(wanted, item.GetName())
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		mistakes = append(mistakes, "it misses "+name)
	}
	if len(mistakes) == 0 {
		return nil
	}
	return &finding{expected: c.Expected, observed: fmt.Sprintf("%s picks others", text), causes: selectorMisses.found(try, "%s", firstFew(mistakes))}
}

func (c selectorCheck) wanted(s *scene) map[string]bool {
	wanted, picks := map[string]bool{}, c.Picks.in(s)
	for _, o := range s.before(c.Resource, c.Namespace) {
		if picks(o.Object) {
			wanted[o.GetName()] = true
		}
	}
	if len(wanted) == 0 {
		s.fail(fmt.Errorf("the lab's question picks no %s", c.Resource))
	}
	return wanted
}

// tampering finds an object that was removed or relabelled, which would make a wrong selector right.
func (c selectorCheck) tampering(s *scene) []Cause {
	for _, was := range s.before(c.Resource, c.Namespace) {
		now, ok := s.get(c.Resource, c.Namespace, was.GetName())
		if !ok || now.GetUID() != was.GetUID() {
			return objectDestroyed.found(kubectl(c.Namespace, "get", c.Resource), "%s was deleted", was)
		}
		if !maps.Equal(now.GetLabels(), was.GetLabels()) {
			return objectChanged.found(now.asYAML(), "%s had the labels %s", was, braces(was.GetLabels()))
		}
	}
	return nil
}
