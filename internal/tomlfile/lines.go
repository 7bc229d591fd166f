package tomlfile

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A place is where a key, a table or a table in a list begins. In its path, a list is followed by the index of the
// element, as in objective.0.id.
type place struct {
	path         string
	line, column int
}

// places lists the places of a document in order, up to any mistake in its syntax.
func places(text string) []place {
	w := walker{counter: lineCounter{text: text}, lengths: map[string]int{}}
	var table string
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		expression := parser.Expression()
		if expression.Kind == unstable.KeyValue {
			w.keyValue(table, expression)
		} else {
			table = w.key("", expression)
		}
	}
	return w.places
}

type walker struct {
	counter lineCounter
	lengths map[string]int // of each array of tables so far
	places  []place
}

func (w *walker) add(path string, node *unstable.Node) {
	line := w.counter.lineOf(node)
	w.places = append(w.places, place{path, line, w.counter.column()})
}

// key adds the key of a header or of a pair, and returns its path.
func (w *walker) key(path string, node *unstable.Node) string {
	var first *unstable.Node
	for parts := node.Key(); parts.Next(); {
		if first == nil {
			first = parts.Node()
		}
		name := strings.ToLower(string(parts.Node().Data))
		path = strings.TrimPrefix(path+"."+name, ".")
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			w.lengths[path]++
		}
		if length := w.lengths[path]; length > 0 {
			path += "." + strconv.Itoa(length-1)
		}
	}
	w.add(path, first)
	return path
}

func (w *walker) keyValue(table string, pair *unstable.Node) {
	path := w.key(table, pair)
	w.value(path, pair.Value())
}

func (w *walker) value(path string, value *unstable.Node) {
	index := 0
	for children := value.Children(); children.Next(); {
		child := children.Node()
		switch child.Kind {
		case unstable.KeyValue:
			w.keyValue(path, child)
		case unstable.InlineTable:
			element := path + "." + strconv.Itoa(index)
			w.add(element, child)
			w.value(element, child)
		}
		index++
	}
}

// A lineCounter finds the lines of nodes that are visited in document order, reading the text only once.
type lineCounter struct {
	text      string
	offset    int
	newlines  int // before offset
	lineStart int
}

func (c *lineCounter) lineOf(node *unstable.Node) int {
	offset := int(node.Raw.Offset)
	passed := c.text[c.offset:offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		c.newlines += strings.Count(passed, "\n")
		c.lineStart = c.offset + last + 1
	}
	c.offset = offset
	return c.newlines + 1
}

// column returns the column, in bytes, of the last node that was visited.
func (c *lineCounter) column() int { return c.offset - c.lineStart + 1 }
