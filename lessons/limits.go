package lessons

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/podschool/podschool/internal/tomlfile"
)

// Parsing and rendering time grows faster than linearly with each of these, so each has a limit.
const (
	maxLines      = 10_000
	maxBlocks     = 5_000
	maxHeadings   = 500
	maxDepth      = 6
	maxBlockLines = 1_000
	maxBlockSize  = 32 << 10
	maxColumns    = 20
	maxMarkup     = 1_000
	maxLinksSize  = 256 << 10
)

// markup is the characters that open emphasis, a link or HTML.
const markup = "*_~[<"

var tooDeep = fmt.Sprintf("quotes and lists are nested deeper than the limit of %d; flatten them", maxDepth)

// CheckMarkdown rejects a file that would take too long to render. The error names the file, the line and the limit.
func CheckMarkdown(name, markdown string) error {
	if v := findViolation(markdown); v != nil {
		return fmt.Errorf("%s:%d: %s", name, v.line, v.problem)
	}
	return nil
}

// RejectMarkdown is CheckMarkdown, for the value at a path of a TOML file.
func RejectMarkdown(file *tomlfile.File, path, markdown string) {
	if v := findViolation(markdown); v != nil {
		file.Reject(path, fmt.Sprintf("in line %d of this text, %s", v.line, v.problem))
	}
}

// A violation is the first place at which a text is past a limit.
type violation struct {
	line    int
	problem string
}

// findViolation returns the first limit that a text exceeds, or nil. It runs the cheapest checks first, since each
// makes the next one safe to run.
func findViolation(markdown string) *violation {
	if v := checkLines(markdown); v != nil {
		return v
	}
	var c checker
	for _, p := range pieces(markdown) {
		c.source = []byte(p.text)
		v := c.walk(blockParser.Parse(text.NewReader(c.source)), c.checkBlock)
		if v == nil && strings.Contains(p.text, "[") {
			v = c.walk(linkParser.Parse(text.NewReader(c.source)), c.checkLink)
		}
		if v != nil {
			v.line += strings.Count(markdown[:p.offset], "\n")
			return v
		}
	}
	return nil
}

var (
	containerMarkers = regexp.MustCompile(`^(?:[ \t]*(?:>|[-+*:][ \t]|\d+[.)][ \t]))+`)
	tableDelimiter   = regexp.MustCompile(`^[ \t>]*[-:|][-:| \t]*\n?$`)
)

// checkLines rejects lines that would make even the block parser slow.
func checkLines(markdown string) *violation {
	const longestMarkers = 200 // bytes; far more than maxDepth levels take
	number := 0
	for line := range strings.Lines(markdown) {
		number++
		switch {
		case number > maxLines:
			return &violation{number, fmt.Sprintf("the text is longer than the limit of %d lines; split it", maxLines)}
		case len(line) > longestMarkers && len(containerMarkers.FindString(line)) > longestMarkers:
			return &violation{number, tooDeep}
		case strings.Count(line, "|") >= maxColumns && tableDelimiter.MatchString(line) && columns(line) > maxColumns:
			return &violation{number, fmt.Sprintf("the table is wider than the limit of %d columns; split it", maxColumns)}
		}
	}
	return nil
}

func columns(delimiterRow string) int {
	return strings.Count(strings.Trim(delimiterRow, "|> \t\n"), "|") + 1
}

var (
	// blockParser finds the blocks that Glamour's parser would, and leaves their text unparsed.
	blockParser = newParser()
	linkParser  = newParser(
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)
)

func newParser(options ...parser.Option) parser.Parser {
	options = append(options,
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithBlockParsers(util.Prioritized(extension.NewDefinitionListParser(), 101)),
		parser.WithBlockParsers(util.Prioritized(extension.NewDefinitionDescriptionParser(), 102)),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
	)
	return parser.NewParser(options...)
}

// checker keeps running totals over the pieces of one text.
type checker struct {
	source                      []byte // of the current piece
	blocks, headings, linksSize int
}

// walk stops at the first node for which check returns a problem.
func (c *checker) walk(document ast.Node, check func(ast.Node) string) *violation {
	var v *violation
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // Only this function could return an error.
		if !entering {
			return ast.WalkContinue, nil
		}
		problem := check(node)
		if problem == "" {
			return ast.WalkContinue, nil
		}
		line := 1 + bytes.Count(c.source[:offsetOf(node)], []byte("\n"))
		v = &violation{line: line, problem: problem}
		return ast.WalkStop, nil
	})
	return v
}

func (c *checker) checkBlock(node ast.Node) string {
	if node.Type() != ast.TypeBlock {
		return ""
	}
	switch node.Kind() {
	case ast.KindTextBlock, ast.KindList, extensionast.KindTableRow:
	case ast.KindHeading:
		c.headings++
	default:
		c.blocks++
	}
	lines, content := c.contentOf(node)
	switch {
	case c.blocks > maxBlocks:
		return fmt.Sprintf("the text has more than the limit of %d paragraphs, list items and table cells; split it", maxBlocks)
	case c.headings > maxHeadings:
		return fmt.Sprintf("the text has more than the limit of %d headings; split it", maxHeadings)
	case depthOf(node) > maxDepth:
		return tooDeep
	case lines > maxBlockLines || len(content) > maxBlockSize:
		return fmt.Sprintf("this paragraph, table or listing is larger than the limit of %d lines and %d KiB; split it", maxBlockLines, maxBlockSize>>10)
	case !node.IsRaw() && countMarkup(content) > maxMarkup:
		return fmt.Sprintf("this paragraph or table has more than the limit of %d of the characters %s; split it, or put it in a listing", maxMarkup, markup)
	}
	return ""
}

// contentOf is a block's own text. A table's is that of all its cells.
func (c *checker) contentOf(node ast.Node) (lines int, content []byte) {
	if node.Kind() != extensionast.KindTable {
		return node.Lines().Len(), node.Lines().Value(c.source)
	}
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			content = append(content, cell.Lines().Value(c.source)...)
		}
	}
	return node.ChildCount(), content
}

func countMarkup(content []byte) int {
	var count int
	for _, character := range []byte(markup) {
		count += bytes.Count(content, []byte{character})
	}
	return count
}

func depthOf(node ast.Node) int {
	var depth int
	for ; node != nil; node = node.Parent() {
		switch node.Kind() {
		case ast.KindBlockquote, ast.KindList, extensionast.KindDefinitionList:
			depth++
		}
	}
	return depth
}

// checkLink adds up the bytes of URLs that Glamour would print. It prints one for every use of a reference, and for
// every part of a link's text.
func (c *checker) checkLink(node ast.Node) string {
	switch link := node.(type) {
	case *ast.Link:
		c.linksSize += len(link.Destination) * max(1, link.ChildCount())
	case *ast.Image:
		c.linksSize += len(link.Destination)
	}
	if c.linksSize > maxLinksSize {
		return fmt.Sprintf("the addresses of the links add up to more than the limit of %d KiB; use fewer or shorter ones", maxLinksSize>>10)
	}
	return ""
}

// offsetOf returns where a node's text begins. The parser records no position for an empty node, so that gets the
// position of the preceding text.
func offsetOf(node ast.Node) int {
	for ; node != nil; node = previousNode(node) {
		for inner := node; inner != nil; inner = inner.FirstChild() {
			if inner.Type() == ast.TypeBlock && inner.Lines().Len() > 0 {
				return inner.Lines().At(0).Start
			}
		}
	}
	return 0
}

func previousNode(node ast.Node) ast.Node {
	if previous := node.PreviousSibling(); previous != nil {
		return previous
	}
	return node.Parent()
}
