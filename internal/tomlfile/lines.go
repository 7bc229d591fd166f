package tomlfile

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// keyLines returns the line number of every key and table of a valid document, by path. In a path, an array of tables
// is followed by the table's index, as in objective.0.id.
func keyLines(text string) map[string]int {
	lines := map[string]int{}
	lengths := map[string]int{} // of each array of tables so far
	counter := lineCounter{text: text}
	var table string
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		expression := parser.Expression()
		var path string
		if expression.Kind == unstable.KeyValue {
			path = table
		}
		var line int
		for parts := expression.Key(); parts.Next(); {
			line = counter.lineOf(parts.Node())
			key := strings.ToLower(string(parts.Node().Data))
			path = strings.TrimPrefix(path+"."+key, ".")
			if expression.Kind == unstable.ArrayTable && parts.IsLast() {
				lengths[path]++
			}
			if length := lengths[path]; length > 0 {
				path += "." + strconv.Itoa(length-1)
			}
		}
		lines[path] = line
		if expression.Kind != unstable.KeyValue {
			table = path
		}
	}
	return lines
}

// A lineCounter finds the lines of nodes that are visited in document order, reading the text only once.
type lineCounter struct {
	text     string
	offset   int
	newlines int // before offset
}

func (c *lineCounter) lineOf(node *unstable.Node) int {
	offset := int(node.Raw.Offset)
	c.newlines += strings.Count(c.text[c.offset:offset], "\n")
	c.offset = offset
	return c.newlines + 1
}
