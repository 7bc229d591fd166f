package expr

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

var (
	fieldRead    = regexp.MustCompile(`\bself((?:\.\??[a-zA-Z_]\w*)+)(\(?)`)
	metadataRead = regexp.MustCompile(`\b(label|annotation)\(self, "([^"]+)"\)`)
)

// DescribeFields gives the fields of self that the expression names, with their values, as in "spec.replicas: 2".
// It leaves out maps and lists, which would fill the screen.
func (e Expression[T]) DescribeFields(self map[string]any) []string {
	var paths [][]string
	for _, read := range metadataRead.FindAllStringSubmatch(string(e), -1) {
		paths = append(paths, []string{"metadata", read[1] + "s", read[2]})
	}
	for _, read := range fieldRead.FindAllStringSubmatch(string(e), -1) {
		path := strings.Split(strings.ReplaceAll(read[1], "?", ""), ".")[1:]
		if read[2] == "(" {
			path = path[:len(path)-1] // That is a method.
		}
		paths = append(paths, path)
	}
	var described []string
	for _, path := range paths {
		value, found, _ := unstructured.NestedFieldNoCopy(self, path...) // A path into a list is not found.
		switch value.(type) {
		case map[string]any, []any:
			continue
		}
		text := "no " + strings.Join(path, ".")
		if found {
			text = fmt.Sprintf("%s: %.100s", strings.Join(path, "."), fmt.Sprint(value))
		}
		// A name is in the message already, and an object that is not being deleted needs no word on that.
		obvious := text == "no metadata.deletionTimestamp" || slices.Equal(path, []string{"metadata", "name"})
		if !obvious && !slices.Contains(described, text) {
			described = append(described, text)
		}
	}
	return described
}
