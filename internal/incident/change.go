package incident

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/template"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"
)

// These keys of a change's patches stand for parts of the workload.
const (
	workloadKey  = "workload"
	podKey       = "pod"
	containerKey = "container"
)

// A Change says where it applies, and what it does to an app's manifests. Its texts are templates over a Workload.
type Change struct {
	Programs []string          `toml:"programs"` // none for every workload that keeps running
	Where    string            `toml:"where"`    // a template's condition
	Patch    map[string]string `toml:"patch"`
	Create   string            `toml:"create"`
	Delete   []string          `toml:"delete"`
	AnyApp   *anyApp           `toml:"any_app"`
}

// An edit is a Change with its templates filled in.
type edit struct {
	patches []patch
	create  manifests
	delete  []string
	touches []string // objects, and fields of a pod or a container
}

type patch struct {
	ref  string
	json []byte
}

// render uses angle brackets, since braces are taken by YAML.
func render(text string, w *Workload) (string, error) {
	if !strings.Contains(text, "<") {
		return text, nil
	}
	parsed, err := template.New("").Delims("<", ">").Funcs(template.FuncMap{"base64": encode}).Parse(text)
	if err != nil {
		return "", err
	}
	var rendered strings.Builder
	err = parsed.Execute(&rendered, w)
	return rendered.String(), err
}

func encode(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// at is nil if the change does not apply to the workload, also for the lack of an object that it names.
func (c Change) at(w *Workload) (*edit, error) {
	if !slices.Contains(c.Programs, w.Program) && (len(c.Programs) > 0 || w.IsBatch()) {
		return nil, nil
	}
	if c.Where != "" {
		holds, err := render("<if "+c.Where+">yes<end>", w)
		if err != nil || holds == "" {
			return nil, err
		}
	}
	e := &edit{}
	for _, key := range slices.Sorted(maps.Keys(c.Patch)) {
		if err := e.addPatch(w, key, c.Patch[key]); err != nil {
			return nil, fmt.Errorf("patch.%s: %w", key, err)
		}
	}
	for _, key := range c.Delete {
		ref, err := refFor(w, key)
		if err != nil {
			return nil, err
		}
		e.delete = append(e.delete, ref)
	}
	named := slices.Clone(e.delete)
	for _, p := range e.patches {
		named = append(named, p.ref)
	}
	if slices.ContainsFunc(named, func(ref string) bool { return w.App.manifests.index(ref) < 0 }) {
		return nil, nil
	}
	created, err := render(c.Create, w)
	if err != nil {
		return nil, err
	}
	e.create, err = parseManifests(created)
	e.touches = append(e.touches, e.delete...)
	for _, o := range e.create {
		e.touches = append(e.touches, refOf(o))
	}
	return e, err
}

func refFor(w *Workload, key string) (string, error) {
	if key == workloadKey || key == podKey || key == containerKey {
		return w.Ref(), nil
	}
	object, err := render(key, w)
	return w.resolve(object), err
}

func (e *edit) addPatch(w *Workload, key, text string) error {
	ref, err := refFor(w, key)
	if err != nil {
		return err
	}
	text, err = render(text, w)
	if err != nil {
		return err
	}
	var fields map[string]json.RawMessage
	if err := yaml.Unmarshal([]byte(text), &fields); err != nil {
		return err
	}
	if key == podKey || key == containerKey {
		for field := range fields {
			e.touches = append(e.touches, ref+" "+field)
		}
	} else {
		e.touches = append(e.touches, ref)
	}
	if key == containerKey {
		fields["name"] = fmt.Appendf(nil, "%q", w.Main.Name)
	}
	body, err := json.Marshal(fields)
	if key == containerKey {
		body = fmt.Appendf(nil, `{"containers": [%s]}`, body)
	}
	if key == podKey || key == containerKey {
		body = fmt.Appendf(nil, `{"spec": {"template": {"spec": %s}}}`, body)
	}
	e.patches = append(e.patches, patch{ref, body})
	return err
}

// conflicts is true if two edits could undo each other, or make each other's texts untrue.
func (e *edit) conflicts(other *edit) bool {
	for _, own := range e.touches {
		for _, theirs := range other.touches {
			if own == theirs || strings.HasPrefix(own, theirs+" ") || strings.HasPrefix(theirs, own+" ") {
				return true
			}
		}
	}
	return false
}

func (e *edit) apply(before manifests) (manifests, error) {
	after := slices.Clone(before)
	for _, p := range e.patches {
		at := before.index(p.ref)
		patched, err := applyPatch(after[at], p.json)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.ref, err)
		}
		after[at] = patched
	}
	after = after.filter(func(o *unstructured.Unstructured) bool { return !slices.Contains(e.delete, refOf(o)) })
	return append(after, e.create...), nil
}

// applyPatch works as kubectl patch does: a strategic merge for a built-in kind, and a plain one for any other.
func applyPatch(o *unstructured.Unstructured, patch []byte) (*unstructured.Unstructured, error) {
	document, err := o.MarshalJSON()
	if err != nil {
		return nil, err
	}
	typed, unknown := scheme.Scheme.New(o.GroupVersionKind())
	if unknown == nil {
		document, err = strategicpatch.StrategicMergePatch(document, patch, typed)
	} else {
		document, err = jsonpatch.MergePatch(document, patch)
	}
	if err != nil {
		return nil, err
	}
	patched := &unstructured.Unstructured{}
	return patched, patched.UnmarshalJSON(document)
}
