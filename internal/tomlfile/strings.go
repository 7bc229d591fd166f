package tomlfile

import (
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A String is a string or a key of a document.
type String struct {
	Key     string // of a value: the last part of its key; empty if this is itself a key
	Line    int    // on which it begins
	Written string // with its quotes and escapes
	Value   string
}

// Strings lists the strings and keys of a document in order, up to any mistake in its syntax.
func Strings(text string) []String {
	var found []String
	counter := lineCounter{text: text}
	var visit func(node *unstable.Node, key string)
	visit = func(node *unstable.Node, key string) {
		switch node.Kind {
		case unstable.String, unstable.Key:
			found = append(found, String{
				Key:     key,
				Line:    counter.lineOf(node),
				Written: text[node.Raw.Offset : node.Raw.Offset+node.Raw.Length],
				Value:   string(node.Data),
			})
		case unstable.KeyValue:
			for parts := node.Key(); parts.Next(); {
				visit(parts.Node(), "")
				key = strings.ToLower(string(parts.Node().Data))
			}
			visit(node.Value(), key)
		default:
			for children := node.Children(); children.Next(); {
				visit(children.Node(), key)
			}
		}
	}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		visit(parser.Expression(), "")
	}
	return found
}
