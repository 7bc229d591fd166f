package check

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
)

// A difference is one field that is not as it was.
type difference struct {
	path     string // such as spec.template.spec.containers[web].image
	was, now any    // nil if the field is not set
}

func (d difference) String() string {
	return fmt.Sprintf("%s was %s, and is %s", d.path, formatValue(d.was), formatValue(d.now))
}

func formatValue(value any) string {
	if value == nil {
		return "not set"
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false) // A command is full of > and &.
	_ = encoder.Encode(value)    // It came from JSON.
	return fmt.Sprintf("%.160s", strings.TrimSpace(encoded.String()))
}

// diff lists the fields in which two values of an object's JSON differ.
// Lists of things with names go by those names, in any order. Any other list is one field.
func diff(path string, was, now any) []difference {
	if equality.Semantic.DeepEqual(was, now) {
		return nil
	}
	wasParts, wasOK := partsOf(path, was)
	nowParts, nowOK := partsOf(path, now)
	if !wasOK || !nowOK {
		return []difference{{path, was, now}}
	}
	paths := slices.Concat(slices.Collect(maps.Keys(wasParts)), slices.Collect(maps.Keys(nowParts)))
	slices.Sort(paths)
	var differences []difference
	for _, inner := range slices.Compact(paths) {
		differences = append(differences, diff(inner, wasParts[inner], nowParts[inner])...)
	}
	// An empty map can mean something, as an empty selector and `emptyDir: {}` do.
	if len(differences) == 0 && (was == nil || now == nil) && !strings.HasPrefix(path, "metadata.") {
		return []difference{{path, was, now}}
	}
	return differences
}

// partsOf splits a map, or a list of things with names, by the path of each part. A value that is not set has no parts.
func partsOf(path string, value any) (map[string]any, bool) {
	parts := map[string]any{}
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for key, part := range value {
			parts[strings.TrimPrefix(path+"."+key, ".")] = part
		}
	case []any:
		for _, item := range value {
			fields, _ := item.(map[string]any)
			name, _ := fields["name"].(string)
			inner := path + "[" + name + "]"
			if name == "" || parts[inner] != nil {
				return nil, false
			}
			parts[inner] = item
		}
	default:
		return nil, false
	}
	return parts, true
}

// stableFields is an object without what changes by itself.
func stableFields(o snapshot.Object) map[string]any {
	fields := o.DeepCopy()
	fields.SetManagedFields(nil)
	fields.SetResourceVersion("")
	fields.SetGeneration(0)
	if o.Resource != snapshot.Nodes {
		return fields.Object
	}
	var taints []string
	for _, taint := range snapshot.LastingTaints(snapshot.As[corev1.Node](o)) {
		taints = append(taints, taint.ToString())
	}
	slices.Sort(taints)
	unstructured.RemoveNestedField(fields.Object, "spec", "taints")
	if len(taints) > 0 {
		_ = unstructured.SetNestedStringSlice(fields.Object, taints, "spec", "taints") // A node's spec is a map.
	}
	return fields.Object
}

// diffObjects lists the differences under some fields, apart from those under others.
func diffObjects(was, now snapshot.Object, fields, except Fields) []difference {
	differences := slices.DeleteFunc(diff("", stableFields(was), stableFields(now)), func(d difference) bool {
		return !fields.cover(d.path) || except.cover(d.path)
	})
	if was.Resource == snapshot.Secrets {
		for i, d := range differences {
			differences[i] = d.masked()
		}
	}
	return differences
}

// masked keeps a Secret's values out of reports, which a class may see.
func (d difference) masked() difference {
	if d.was != nil {
		d.was = "(one value)"
	}
	if d.now != nil {
		d.now = "(another value)"
	}
	return d
}

func describeDifferences(differences []difference) string {
	var parts []string
	for _, d := range differences {
		parts = append(parts, d.String())
	}
	return diagnose.FirstFew(parts)
}
