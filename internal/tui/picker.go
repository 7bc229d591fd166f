package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/sahilm/fuzzy"

	"github.com/podschool/podschool/internal/tui/theme"
)

// A picker narrows a list by fuzzy search, and closes before it opens the choice.
type picker struct {
	*session
	name       string
	field      textinput.Model
	all, shown []entry
	cursor     int
}

type entry struct {
	kind, text, note string
	open             func()
}

// pickerHeader is the field and its rule.
const pickerHeader = 2

func newPicker(s *session, name string, all []entry) *picker {
	return &picker{session: s, name: name, field: newField(), all: all, shown: all}
}

func newField() textinput.Model {
	const longest = 100
	field := textinput.New()
	field.Prompt, field.CharLimit = "/ ", longest
	field.SetStyles(textinput.Styles{})
	field.SetVirtualCursor(false)
	field.Focus()
	return field
}

// newSearch is over the whole course.
func newSearch(s *session) *picker {
	var all []entry
	for _, outlined := range s.outline.Chapters {
		chapter, err := s.app.Course.Chapter(outlined.ID)
		if err != nil {
			continue // Its pack has just been removed.
		}
		all = append(all, entry{"chapter", chapter.Title, chapter.ID, func() { s.open(newReader(s, chapter, "")) }})
		for _, lab := range outlined.Labs {
			all = append(all, entry{"lab", lab.Title, lab.ID, func() { s.openLab(lab.ID) }})
		}
		for _, section := range chapter.Sections() {
			all = append(all, entry{"section", section.Title, chapter.ID, func() { s.open(newReader(s, chapter, section.ID)) }})
		}
	}
	return newPicker(s, "Search the course", all)
}

func (p *picker) title() string                   { return p.name }
func (*picker) keys() []key.Binding               { return []key.Binding{keyEnter, keyNext, keyEscape} }
func (*picker) show()                             {}
func (*picker) captures(msg tea.KeyPressMsg) bool { return msg.Text != "" }

func (p *picker) input(msg tea.Msg) {
	press, _ := msg.(tea.KeyPressMsg)
	wheel, _ := msg.(tea.MouseWheelMsg)
	y, clicked := clickedLine(p, msg)
	switch {
	case key.Matches(press, keyEscape):
		p.back()
	case key.Matches(press, keyEnter):
		p.choose(p.cursor)
	case clicked && y >= pickerHeader:
		p.choose(p.first() + y - pickerHeader)
	case key.Matches(press, keyPrevious):
		p.cursor--
	case key.Matches(press, keyNext):
		p.cursor++
	default:
		p.cursor += wheelStep(wheel)
		p.edit(msg)
	}
	p.cursor = max(0, min(p.cursor, len(p.shown)-1))
}

func (p *picker) choose(at int) {
	if at < len(p.shown) {
		p.back()
		p.shown[at].open()
	}
}

func (p *picker) edit(msg tea.Msg) {
	before := p.field.Value()
	p.field, _ = p.field.Update(msg)
	if p.field.Value() == before { // Its commands blink, and read the clipboard.
		return
	}
	p.shown, p.cursor = p.all, 0
	if query := strings.TrimSpace(p.field.Value()); query != "" {
		p.shown = matching(query, p.all)
	}
}

// matching puts what holds the query as it was typed first, which the library's scores do not always do.
func matching(query string, all []entry) []entry {
	var texts []string
	for _, e := range all {
		texts = append(texts, strings.ToLower(e.text+" "+e.note))
	}
	var exact, loose []entry
	for _, match := range fuzzy.Find(strings.ReplaceAll(query, " ", ""), texts) {
		e, own := all[match.Index], match.Str
		if e.kind == "section" {
			own = strings.ToLower(e.text) // Its note is its chapter's id.
		}
		if strings.Contains(own, strings.ToLower(query)) {
			exact = append(exact, e)
		} else {
			loose = append(loose, e)
		}
	}
	return append(exact, loose...)
}

func (p *picker) first() int { return firstShown(p.cursor, len(p.shown), p.height-pickerHeader) }

func (p *picker) view() (string, *tea.Cursor) {
	lines := []string{p.field.View(), rule("", p.width)}
	for i := p.first(); i < len(p.shown) && len(lines) < p.height; i++ {
		e := p.shown[i]
		if e.kind != "" {
			e.text = theme.Faint.Render(pad(e.kind, 8)) + pad(e.text, 46) + " " + theme.Faint.Render(e.note)
		}
		lines = append(lines, pointer(i == p.cursor, e.text))
	}
	if len(p.shown) == 0 {
		lines = append(lines, "  Nothing matches.")
	}
	return strings.Join(lines, "\n"), p.field.Cursor()
}
