package tomlfile

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// keyLines finds the line of every key and table of a valid document. In a path,
// an array of tables is followed by the index of the table.
func keyLines(text string) map[string]int {
	lines, lengths := map[string]int{}, map[string]int{}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	table, line, counted := "", 1, 0
	for parser.NextExpression() {
		expression := parser.Expression()
		path := ""
		if expression.Kind == unstable.KeyValue {
			path = table
		}
		for parts := expression.Key(); parts.Next(); {
			offset := int(parts.Node().Raw.Offset)
			line, counted = line+strings.Count(text[counted:offset], "\n"), offset
			path = strings.TrimPrefix(path+"."+strings.ToLower(string(parts.Node().Data)), ".")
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
