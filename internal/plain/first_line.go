package plain

import (
	"strings"
)

// FirstLine is the summary of an error whose message goes on with a command's output.
func FirstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}
