package tomlfile

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/suggest"
)

// lookUp follows a dotted key through the type that a document is decoded into, and returns the type of its value.
// For an unknown key, the error suggests the nearest one of the same table.
func lookUp(t reflect.Type, key string) (reflect.Type, error) {
	for name := range strings.SplitSeq(key, ".") {
		for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		if t.Kind() == reflect.Map {
			t = t.Elem()
			continue
		}
		keys := keysOf(t)
		if len(keys) == 0 {
			return t, nil
		}
		t = keys[name]
		if t == nil {
			nearest := suggest.Nearest(name, slices.Sorted(maps.Keys(keys)))
			return nil, fmt.Errorf("no such key; did you mean %q? If not, check the table that it is under", nearest)
		}
	}
	return t, nil
}

// keysOf returns the keys of the table that a struct stands for, with their types.
func keysOf(t reflect.Type) map[string]reflect.Type {
	if t.Kind() != reflect.Struct {
		return nil
	}
	keys := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if field.IsExported() && !field.Anonymous && name != "-" {
			keys[cmp.Or(name, strings.ToLower(field.Name))] = field.Type
		}
	}
	return keys
}

// describeType says in TOML's terms what a value of a type is.
func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return describeType(t.Elem())
	case reflect.String:
		return "a string in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int32, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "a list in which each item is " + describeType(t.Elem())
	default:
		return "a table"
	}
}
