package check

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/internal/tomlfile"
)

// Fields are paths into an object, such as spec.replicas or spec.template.spec.containers[*].image.
// Each stands for all that is under it.
type Fields []string

// cover is true of a path that is one of the fields, or under one.
func (f Fields) cover(path string) bool {
	return slices.ContainsFunc(f, func(field string) bool { return isUnder(path, field) })
}

func isUnder(path, field string) bool {
	head, tail, wildcard := strings.Cut(field, "[*]")
	rest, ok := strings.CutPrefix(path, head)
	switch {
	case !ok:
		return false
	case !wildcard:
		return rest == "" || rest[0] == '.' || rest[0] == '['
	case rest == "":
		return true // The list is compared as a whole.
	}
	_, afterName, closed := strings.Cut(rest, "]")
	return rest[0] == '[' && closed && isUnder(afterName, tail)
}

func (f Fields) String() string { return strings.Join(f, ", ") }

// validate holds each path against a kind's Go type, since a mistyped field would never differ.
func (f Fields) validate(file *tomlfile.File, path string, kind snapshot.Kind) {
	for _, field := range f {
		var err error
		if kind.Type != nil {
			err = checkPath(kind.Type, field)
		} else {
			err = checkCustomPath(field)
		}
		if err != nil {
			file.Reject(path, fmt.Sprintf("in %q: %v", field, err))
		}
	}
}

// checkCustomPath knows the metadata of a custom resource, and nothing below its spec or its status.
func checkCustomPath(field string) error {
	top, _, _ := strings.Cut(field, ".")
	if top == "spec" || top == "status" {
		return nil
	}
	return checkPath(reflect.TypeFor[corev1.Namespace](), field)
}

func checkPath(t reflect.Type, path string) error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case path == "" || t.Kind() == reflect.Map:
		return nil
	case t.Kind() == reflect.Slice:
		_, rest, closed := strings.Cut(path, "]")
		if path[0] != '[' || !closed {
			return errors.New("a list is followed by [NAME] or [*]")
		}
		if _, named := jsonFields(t.Elem())["name"]; !named {
			return errors.New("the items of this list have no names, so it can only be named as a whole")
		}
		return checkPath(t.Elem(), rest)
	}
	path = strings.TrimPrefix(path, ".")
	end := strings.IndexAny(path+".", ".[")
	fields := jsonFields(t)
	inner, ok := fields[path[:end]]
	if !ok {
		return suggest.Unknown("field", path[:end], slices.Sorted(maps.Keys(fields)))
	}
	return checkPath(inner, path[end:])
}

func jsonFields(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	if t.Kind() != reflect.Struct {
		return fields
	}
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name != "" {
			fields[name] = field.Type
		} else if field.Anonymous {
			maps.Copy(fields, jsonFields(field.Type))
		}
	}
	return fields
}
