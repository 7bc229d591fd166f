package redact

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An editor changes the free text of one object. Names, labels and selectors tie objects together, and stay.
type editor struct {
	*Redactor
	object *unstructured.Unstructured
	change func(name, value string) string
}

func (r *Redactor) edit(o *unstructured.Unstructured, change func(name, value string) string) {
	e := editor{Redactor: r, object: o, change: change}
	switch o.GetKind() {
	case "Secret":
		r.learnSecret(o)
	case "ConfigMap":
		e.editMap(o.Object["data"], "the key ")
		// Nothing can be told of bytes that are not text.
		binary, _ := o.Object["binaryData"].(map[string]any)
		for key := range binary {
			binary[key] = base64.StdEncoding.EncodeToString([]byte(prefix + "0"))
			r.note(o, "the key "+key)
		}
	}
	e.walk(o.Object)
}

func (e editor) apply(name, value, where string) string {
	changed := e.change(name, value)
	if changed != value {
		e.note(e.object, where)
	}
	return changed
}

func (e editor) walk(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			e.walk(item)
		}
	case map[string]any:
		for _, field := range slices.Sorted(maps.Keys(value)) {
			e.editField(value, field)
		}
	}
}

func (e editor) editField(parent map[string]any, field string) {
	switch field {
	case "data", "stringData", "binaryData", "labels", "matchLabels":
	case "annotations":
		e.editMap(parent[field], "the annotation ")
	case "command", "args":
		e.editWords(parent[field])
	case "value": // of a variable, a header or a query's parameter
		name := fmt.Sprint(parent["name"])
		if text, isText := parent[field].(string); isText && parent["name"] != nil {
			parent[field] = e.apply(name, text, "the value of "+name)
		}
	case "path":
		if text, isText := parent[field].(string); isText && parent["port"] != nil {
			parent[field] = e.apply("", text, "a probe's path")
		}
	default:
		e.walk(parent[field])
	}
}

func (e editor) editMap(value any, noun string) {
	entries, _ := value.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if text, isText := entries[key].(string); isText {
			entries[key] = e.apply(key, text, noun+key)
		}
	}
}

// editWords takes a flag for the name of the word after it.
func (e editor) editWords(value any) {
	words, _ := value.([]any)
	flag := ""
	for i, item := range words {
		word, isText := item.(string)
		if !isText {
			continue
		}
		isFlag := strings.HasPrefix(word, "-")
		name, own, hasValue := strings.Cut(word, "=")
		switch {
		case isFlag && hasValue:
			words[i] = name + "=" + e.apply(name, own, "an argument")
		case strings.HasPrefix(word, "-p") && len(word) >= len("-p")+minCopy && !strings.Contains(word[1:], "-") && word != strings.ToLower(word):
			words[i] = "-p" + e.apply("password", word[len("-p"):], "an argument") // as MySQL takes it
		case isFlag:
			words[i] = e.apply("", word, "an argument")
		default:
			words[i] = e.apply(nameOfFlag(flag, word), word, "an argument")
		}
		flag = ""
		if isFlag && !hasValue {
			flag = word
		}
	}
}

// nameOfFlag knows the short flags that often take a password.
func nameOfFlag(flag, value string) string {
	isPort := strings.Trim(value, "0123456789") == ""
	switch {
	case slices.Contains([]string{"-p", "-P", "-a", "-w"}, flag) && !isPort && !strings.HasPrefix(value, "/"):
		return "password"
	case (flag == "-u" || flag == "--user") && strings.Contains(value, ":"):
		return "password"
	}
	return flag
}
