// Package redact replaces every Secret's values, and whatever looks like a credential elsewhere in an app's objects.
// A doubtful value is replaced too: a stand-in runs with any value, and a leak cannot be undone.
package redact

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	prefix = "replaced-"
	// minCopy is the length from which a credential is looked for everywhere else. A shorter one would match by chance.
	minCopy = 6
)

// A Redactor gives equal values the same replacement, so that a password still fits its database.
type Redactor struct {
	// Address returns the Service and port that a Secret's value names, or nothing. That takes the value's place, so that the call stays.
	Address func(namespace, key, value string) string

	replacements map[string]string
	places       []string
	names        map[string]bool // of objects, which must stay wherever they refer to those
}

// Objects edits the objects, and lists where it replaced something.
func (r *Redactor) Objects(objects []*unstructured.Unstructured) []string {
	r.replacements = map[string]string{}
	r.names = map[string]bool{}
	hadLastApplied := false
	for _, o := range objects {
		r.names[o.GetName()] = true
		r.names[o.GetNamespace()] = true
		// It repeats the object, and may have a credential that the object no longer has.
		if _, exists := o.GetAnnotations()[corev1.LastAppliedConfigAnnotation]; exists {
			unstructured.RemoveNestedField(o.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
			hadLastApplied = true
		}
	}
	for _, o := range objects {
		r.edit(o, r.value)
	}
	copies := r.copies()
	for _, o := range objects {
		r.edit(o, func(_, value string) string { return copies.Replace(value) })
		if o.GetKind() == "Secret" {
			r.secret(o)
		}
	}
	if hadLastApplied {
		r.places = append(r.places, "Wherever it stood: the annotation "+corev1.LastAppliedConfigAnnotation+", which is removed")
	}
	slices.Sort(r.places)
	return slices.Compact(r.places)
}

func (r *Redactor) replacement(value string) string {
	if r.replacements[value] == "" {
		r.replacements[value] = fmt.Sprint(prefix, len(r.replacements)+1)
	}
	return r.replacements[value]
}

// copies replaces the credentials that were found, wherever else they stand.
func (r *Redactor) copies() *strings.Replacer {
	values := slices.Collect(maps.Keys(r.replacements))
	slices.SortFunc(values, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var pairs []string
	for _, value := range values {
		if len(value) >= minCopy && !r.isPartOfAName(value) && !strings.Contains(prefix, value) {
			pairs = append(pairs, value, r.replacements[value], base64.StdEncoding.EncodeToString([]byte(value)), r.replacements[value])
		}
	}
	return strings.NewReplacer(pairs...)
}

func (r *Redactor) isPartOfAName(value string) bool {
	for name := range r.names {
		if strings.Contains(name, value) {
			return true
		}
	}
	return false
}

// value takes the name that a value goes by, or none.
func (r *Redactor) value(name, value string) string {
	replace := func(found string) string {
		if harmlessValue.MatchString(strings.TrimSpace(found)) {
			return found
		}
		return r.replacement(found)
	}
	text := replaceBlocks(value, replace)
	for _, rule := range rules {
		text = rule.replace(text, replace)
	}
	// TLS_SECRET=web-tls names an object, while DB_PASSWORD=postgres is a password whatever else has that name.
	if isCredentialName(name) && (!r.names[value] || passwordName.MatchString(name)) {
		return replace(value)
	}
	return longWord.ReplaceAllStringFunc(text, func(word string) string {
		if looksRandom(word) && !r.names[word] {
			return replace(word)
		}
		return word
	})
}

// secretData has both of a Secret's maps, decoded.
func secretData(o *unstructured.Unstructured) map[string]string {
	data := map[string]string{}
	for _, field := range []string{"data", "stringData"} {
		values, _ := o.Object[field].(map[string]any)
		for key, value := range values {
			data[key] = fmt.Sprint(value)
			if decoded, err := base64.StdEncoding.DecodeString(data[key]); field == "data" && err == nil {
				data[key] = string(decoded)
			}
		}
	}
	return data
}

// learnSecret notes a Secret's values, and the credentials within them, so that their copies are found.
func (r *Redactor) learnSecret(o *unstructured.Unstructured) {
	data := secretData(o)
	for _, key := range slices.Sorted(maps.Keys(data)) {
		r.value("", data[key])
		if value := strings.TrimSpace(data[key]); r.Address(o.GetNamespace(), key, value) == "" {
			r.replacement(value)
		}
	}
}

func (r *Redactor) secret(o *unstructured.Unstructured) {
	data := secretData(o)
	replaced := map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(data)) {
		value := strings.TrimSpace(data[key])
		replaced[key] = cmp.Or(r.Address(o.GetNamespace(), key, value), r.replacements[value])
		r.note(o, "the key "+key)
	}
	delete(o.Object, "data")
	o.Object["stringData"] = replaced
}

func (r *Redactor) note(o *unstructured.Unstructured, where string) {
	r.places = append(r.places, o.GetKind()+" "+o.GetName()+": "+where)
}
