// Package tomlfile decodes TOML strictly, with errors that name file, line and key.
package tomlfile

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/textfile"
)

// A File collects the mistakes that a caller finds in a decoded document.
type File struct {
	name, text string
	lines      map[string]int
	errs       []error
}

// New returns a File for a document that was decoded elsewhere, so that its values can be rejected.
func New(name, text string) *File { return &File{name: name, text: text} }

// typeMismatch matches the library's message about Go types, which Decode rewrites in TOML's terms.
var typeMismatch = regexp.MustCompile(`^cannot decode TOML (.+) into .*?(\S+)$`)

// Read decodes a file of fsys.
func Read[T any](fsys fs.FS, name string, target *T) (*File, error) {
	text, err := textfile.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	return Decode(name, text, target)
}

// Decode fills target from text. A key that target has no field for is an error.
func Decode[T any](name, text string, target *T) (*File, error) {
	file := New(name, text)
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(target)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		return nil, file.decodeError(first, "no such key; check its spelling and the table that it is under")
	}
	if wrong, ok := errors.AsType[*toml.DecodeError](err); ok {
		problem := strings.TrimPrefix(wrong.Error(), "toml: ")
		if match := typeMismatch.FindStringSubmatch(problem); match != nil {
			problem = fmt.Sprintf("must be %s, not a TOML %s", describeType(match[2]), match[1])
		}
		return nil, file.decodeError(wrong, problem)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

func describeType(goType string) string {
	switch {
	case goType == "string", strings.Contains(goType, "expression["):
		return "a string in quotes"
	case goType == "bool":
		return "true or false"
	case goType == "int":
		return "a whole number"
	case strings.HasPrefix(goType, "[]"):
		return "a list"
	default:
		return "a table"
	}
}

func (f *File) decodeError(err *toml.DecodeError, problem string) error {
	line, column := err.Position()
	text := f.lineText(line)
	key := strings.Join(err.Key(), ".")
	if key == "" {
		// A syntax error carries no key, so name what the line starts with.
		key, _, _ = strings.Cut(textfile.Visible(text), "=")
	}
	// The library would name only the first byte of a character that is not ASCII.
	if rest := text[min(column-1, len(text)):]; rest != "" && (rest[0] >= utf8.RuneSelf || rest[0] == 0) {
		problem = textfile.Describe(rest)
	}
	return f.errorAt(line, fmt.Sprintf("%.60s", plain.Line(key)), problem)
}

func (f *File) lineText(line int) string { return strings.SplitN(f.text, "\n", line+1)[line-1] }

func (f *File) errorAt(line int, key, problem string) error {
	return fmt.Errorf("%s:%d: %s: %s", f.name, line, key, problem)
}

var listIndex = regexp.MustCompile(`\.\d+\b`)

// Reject records a mistake at a path such as objective.0.id. For a key that is
// missing, the line is that of the table that should hold it.
func (f *File) Reject(path, problem string) {
	if f.lines == nil {
		f.lines = keyLines(f.text)
	}
	line := f.lineOf(path)
	// A value with an invisible character looks correct, even when it is quoted, so point the character out.
	suspect := problem + f.lineText(line)
	if at := textfile.IndexInvisible(suspect); at >= 0 {
		problem += "; it " + textfile.Describe(suspect[at:])
	}
	f.errs = append(f.errs, f.errorAt(line, listIndex.ReplaceAllString(path, ""), problem))
}

// lineOf returns the line of a path or of its nearest parent, or 1 if the document has neither.
func (f *File) lineOf(path string) int {
	for {
		if line, ok := f.lines[path]; ok && path != "" {
			return line
		}
		dot := strings.LastIndexByte(path, '.')
		if dot < 0 {
			return 1
		}
		path = path[:dot]
	}
}

// Require rejects a text that is missing or blank.
func (f *File) Require(path, value string) {
	if strings.TrimSpace(value) == "" {
		f.Reject(path, "is required")
	}
}

var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// RequireID rejects an id that is malformed or already in taken, and then adds it to taken.
func (f *File) RequireID(path, id string, taken map[string]bool) {
	switch {
	case !idPattern.MatchString(id):
		f.Reject(path, "must be lower-case words joined by hyphens")
	case taken[id]:
		f.Reject(path, fmt.Sprintf("%q is used twice", id))
	}
	taken[id] = true
}

// Err returns every mistake so far, or nil.
func (f *File) Err() error { return errors.Join(f.errs...) }
