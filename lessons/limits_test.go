package lessons

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

// courseWith is a sound course of one chapter, with one of its files replaced.
func courseWith(t *testing.T, name, text string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, sound := range []string{"chapter.toml", "chapter.md", "questions.toml"} {
		data, err := os.ReadFile("../internal/tui/testdata/course/01-pods/" + sound)
		if err != nil {
			t.Fatal(err)
		}
		files["01-pods/"+sound] = &fstest.MapFile{Data: data}
	}
	files["01-pods/"+name] = &fstest.MapFile{Data: []byte(text)}
	return files
}

func stairs(depth int, marker string) (text string) {
	for level := range depth {
		text += strings.Repeat(" ", level*len(marker)) + marker + "step\n"
	}
	return text
}

func table(columns, rows int) string {
	row := strings.Repeat("| a ", columns) + "|\n"
	return row + strings.Repeat("|---", columns) + "|\n" + strings.Repeat(row, rows)
}

func TestAChapterPastALimitIsRefusedByLine(t *testing.T) {
	repeat := strings.Repeat
	for name, c := range map[string]struct {
		text  string
		line  int
		limit string
	}{
		"a line of quotes":           {repeat(">", 2000), 1, "limit of 6"},
		"a file of quotes":           {repeat(">", 1_000_000), 1, "limit of 6"},
		"one quote too many":         {"text\n\n" + repeat("> ", 7) + "deep", 3, "limit of 6"},
		"quotes in an item":          {"- one\n- " + repeat(">", 30) + " deep", 2, "limit of 6"},
		"lists on a line":            {repeat("* 1) ", 10) + "deep", 1, "limit of 6"},
		"lists by indentation":       {stairs(40, "* "), 7, "limit of 6"},
		"definitions":                {"term\n" + stairs(9, ": "), 7, "limit of 6"},
		"after a fence closed early": {"```\n ```\n" + repeat(">", 30) + " deep\n```", 3, "limit of 6"},
		"emphasis":                   {repeat("*a ", 2000) + repeat("b* ", 2000), 1, "limit of 1000"},
		"brackets":                   {"text\n\n" + repeat("[", 3000) + repeat("]", 3000), 3, "limit of 1000"},
		"open links":                 {repeat("[a](<b", 2000), 1, "limit of 1000"},
		"backticks":                  {"a" + repeat("` `` ", 20_000), 1, "32 KiB"},
		"a wide table":               {table(3000, 3000)[:500_000], 2, "limit of 20 columns"},
		"a long table":               {table(2, 2000), 1, "limit of 1000 lines"},
		"a long listing":             {"```console\n$ echo '\n" + repeat("a\n", 5000) + "```", 2, "limit of 1000 lines"},
		"headings":                   {repeat("# a\n", 6000), 499, "limit of 500 headings"},
		"items":                      {repeat("- a\n", 6000), 5001, "limit of 5000"},
		"lines":                      {repeat("\n", 20_000), 9997, "limit of 10000 lines"},
		"a reference used often":     {"[a]: /" + repeat("x", 9000) + "\n\n" + repeat("[a] ", 900), 3, "limit of 256 KiB"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Load(courseWith(t, "chapter.md", "## Looking\n\n## Traps\n\n"+c.text))
			place := fmt.Sprintf("01-pods/chapter.md:%d: ", 4+c.line)
			if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), c.limit) {
				t.Errorf("got %v, want %s and %q", err, place, c.limit)
			}
		})
	}
}

func TestAQuestionPastALimitIsRefusedByKey(t *testing.T) {
	questions := "[[question]]\nid = 'a'\nask = 'a'\nanswer = 'a'\nwhy = 'a'\n[[question.wrong]]\nchoice = 'b'\ncorrection = '" + strings.Repeat(">", 50) + "'\n"
	_, err := Load(courseWith(t, "questions.toml", questions))
	if err == nil || !strings.HasPrefix(err.Error(), "01-pods/questions.toml:8: question.wrong.correction: ") {
		t.Errorf("got %v", err)
	}
}

func TestOrdinaryMarkdownIsWithinTheLimits(t *testing.T) {
	for name, text := range map[string]string{
		"deep YAML":      "```yaml\n" + stairs(15, "- ") + "```\n",
		"YAML in a list": "1. Apply it:\n\n   ~~~yaml\n   " + strings.ReplaceAll(stairs(15, "- "), "\n", "\n   ") + "~~~\n",
		"a conflict":     "```text\n<<<<<<< ours\n>>>>>>> theirs\n" + strings.Repeat("*", 2000) + "\n```\n",
		"a rule":         strings.Repeat("- ", 40) + "\n\n" + strings.Repeat("-", 300) + "\n",
		"nested lists":   stairs(maxDepth, "* "),
		"a table":        table(maxColumns, 100),
		"a long chapter": strings.Repeat("A **pod** has [containers](https://kubernetes.io/docs/concepts/containers/), and `an_id`.\n\n", 2500),
	} {
		if err := CheckMarkdown(name, text); err != nil {
			t.Error(err)
		}
	}
}

func TestATextPastTheLimitsIsShownAsWritten(t *testing.T) {
	got, err := Render(strings.Repeat(">", 2000)+" deep", 80, true)
	if err != nil || strings.Count(got, ">") != 2000 || !strings.Contains(got, "deep") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAnyMarkdownRendersToABoundedSize(t *testing.T) {
	tokens := []string{
		"> ", "- ", "* ", "1. ", ": ", "  ", "\n", "\n\n", "word ", "*", "_", "~~", "`", "[", "]", "](/a)", "![", "[ ] ", "[a]: /b\n", "<b>", "<!--",
		"|", "|-|\n", "# ", "```", "```go\n", "~~~", "===", "www.a.test ", "\\", "&amp;", "漢", "\t",
	}
	property.Check(t, func(t *rapid.T) {
		var text strings.Builder
		for range rapid.IntRange(1, 15).Draw(t, "runs") {
			count := rapid.SampledFrom([]int{1, 1, 1, 1, 2, 3, 6, 40}).Draw(t, "count")
			text.WriteString(strings.Repeat(rapid.SampledFrom(tokens).Draw(t, "token"), count))
		}
		got, err := Render(text.String(), rapid.IntRange(20, 100).Draw(t, "width"), true)
		if size := len(ansi.Strip(got)); err != nil || size > 1000+300*text.Len() {
			t.Fatalf("%q gives %d bytes, %v", text.String(), size, err)
		}
	})
}
