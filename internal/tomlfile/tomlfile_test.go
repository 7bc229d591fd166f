package tomlfile

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

type document struct {
	Title string `toml:"title"`
	Draft bool   `toml:"draft"`
	Items []struct {
		Size  int `toml:"size"`
		Parts []struct {
			Name string `toml:"name"`
		} `toml:"part"`
	} `toml:"item"`
}

func TestErrorsNameFileLineAndKey(t *testing.T) {
	for text, want := range map[string]string{
		"title = 'a'\ntitel = 'b'":          "a.toml:2: titel: no such key",
		"[[item]]\n\nsize = 'big'":          "a.toml:3: item.size: must be a whole number, not a TOML string",
		"draft = 'yes'":                     "a.toml:1: draft: must be true or false, not a TOML string",
		"\n\ntitle = plain":                 "a.toml:3: title:",
		"title = 'a'\ntitle = 'b'":          "a.toml:2: title:",
		"[[item]]\n[[item.part]]\nnom = ''": "a.toml:3: item.part.nom: no such key",
	} {
		if _, err := Decode("a.toml", text, &document{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestReadTakesFilesAsEditorsSaveThem(t *testing.T) {
	for name, data := range map[string]string{
		"BOM and CRLF": "\ufeff\r\ntitle = \"\"\"a\r\nb\"\"\"\r\n",
		"UTF-16":       "\xff\xfe" + strings.Join(strings.Split(`title = "a\nb"`, ""), "\x00") + "\x00",
	} {
		var got document
		if _, err := Read(fstest.MapFS{"a.toml": {Data: []byte(data)}}, "a.toml", &got); err != nil || got.Title != "a\nb" {
			t.Errorf("%s: got %q, %v", name, got.Title, err)
		}
	}
}

func TestOversizeFileIsRefused(t *testing.T) {
	_, err := Read(fstest.MapFS{"a.toml": {Data: make([]byte, 1<<20+1)}}, "a.toml", &document{})
	if err == nil || !strings.Contains(err.Error(), "limit of 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestRejectFindsTheLineOfANestedKey(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var lines []string
		want := map[string]int{}
		for item := range rapid.IntRange(1, 4).Draw(t, "items") {
			lines = append(lines, "[[item]]")
			want[fmt.Sprintf("item.%d.size", item)] = len(lines) // It is missing, so its table's line.
			for part := range rapid.IntRange(0, 3).Draw(t, "parts") {
				lines = append(lines, rapid.SliceOfN(rapid.SampledFrom([]string{"", "# name = 1"}), 0, 2).Draw(t, "filler")...)
				lines = append(lines, "[[item.part]]", "name = 'x'")
				want[fmt.Sprintf("item.%d.part.%d.name", item, part)] = len(lines)
			}
		}
		for path, line := range want {
			file, err := Decode("a.toml", strings.Join(lines, "\n"), &document{})
			if err != nil {
				t.Fatal(err)
			}
			if file.Reject(path, "bad"); !strings.HasPrefix(file.Err().Error(), fmt.Sprintf("a.toml:%d: ", line)) {
				t.Fatalf("%s: got %v, want line %d", path, file.Err(), line)
			}
		}
	})
}

func TestAnyTextDecodesOrGetsALine(t *testing.T) {
	positioned := regexp.MustCompile(`^a\.toml:\d+: `)
	piece := rapid.SampledFrom([]string{"title", "size", "item", "part", "=", "[", "]", "[[", "]]", "{", "}", "'", `"`, ".", "1", "\n", " ", "é", "\r"})
	property.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")
		if _, err := Decode("a.toml", text, &document{}); err != nil && !positioned.MatchString(err.Error()) {
			t.Fatalf("%q: %v", text, err)
		}
	})
}
