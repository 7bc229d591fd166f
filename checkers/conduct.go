package checkers

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/podschool/podschool/internal/tomlfile"
)

var ruleBroken = define(mechanism{id: "rule-broken", gist: "a broken rule of the brief", why: onlyReset})

// A conductCheck forbids a kind of change, whatever was done about it afterwards.
type conductCheck struct {
	Never    expression[bool] `toml:"never"`
	Expected string           `toml:"expected"`
	Why      string           `toml:"why"`
	Next     string           `toml:"next"`
	Section  string           `toml:"section"`
}

func (c conductCheck) validate(file *tomlfile.File, path string) {
	file.Require(path+".never", string(c.Never))
	file.Require(path+".expected", c.Expected)
	file.Require(path+".why", c.Why)
	file.Require(path+".next", c.Next)
	c.Never.validate(file, path+".never")
}

func (c conductCheck) judge(s *scene) *finding {
	forbidden := c.Never.in(s)
	var doubtful *change
	for _, change := range s.trail.changes {
		var event map[string]any
		s.fail(json.Unmarshal(change.line, &event))
		matches := forbidden(event)
		if matches && change.effect == tookEffect {
			cause := ruleBroken.explain(c.Next, "the audit log has: %s", change)
			cause.Why, cause.Section = c.Why+" "+cause.Why, c.Section
			return &finding{expected: c.Expected, observed: "it was done at " + clock(change.at), causes: []Cause{cause}}
		}
		if matches || c.lacksResponse(change, event) {
			doubtful = &change
		}
	}
	if doubtful != nil {
		s.fail(inconclusive{fmt.Errorf("the audit log does not show what came of a request (%s), which may have broken a rule; %s", doubtful, resetStartsAgain)})
	}
	return nil
}

// lacksResponse is true of a write to a resource that the rule names, if the rule needs the stored object and the event does not have it.
func (c conductCheck) lacksResponse(write change, event map[string]any) bool {
	kind, _, _ := unstructured.NestedString(event, "responseObject", "kind") // Many events have no response.
	missing := write.effect == unknownEffect || kind == "Table" || kind == "PartialObjectMetadata"
	rule := string(c.Never)
	return missing && !write.isDeletion() && strings.Contains(rule, "responseObject") && strings.Contains(rule, write.ObjectRef.Resource)
}
