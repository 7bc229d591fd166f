package tui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

func TestAClickInTheReaderAnswersOnlyOnAChoice(t *testing.T) {
	d := drive(t, openApp(t), 100, 50)
	d.keys("\r")
	r := d.top().(*reader)
	for _, text := range []string{"# web.yaml", "$ kubectl get pods", "Question 1 of 1"} {
		d.click(d.find(t, text))
		d.expect(t, "> "+text)
	}
	x, y := d.find(t, "2) ")
	d.take(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseRight})
	if len(r.tried) > 0 {
		t.Fatalf("%v was answered", r.tried)
	}
	d.click(x, y)
	if !slices.Equal(r.tried[0], []int{1}) {
		t.Errorf("%v was answered", r.tried)
	}
}

func TestAChoiceThatIsNotDrawnCannotBeClicked(t *testing.T) {
	d := drive(t, openApp(t), 80, minHeight)
	d.keys("\r")
	r := d.top().(*reader)
	for !strings.Contains(d.screen(), "Question 1") {
		d.keys("j")
	}
	// Each line of the question in turn lies under the pager's rule and the footer.
	for range 6 {
		for x := range 80 {
			d.click(x, minHeight-2)
			d.click(x, minHeight-1)
		}
		d.keys("j")
	}
	d.keys("G")
	x, y := d.find(t, "1) ")
	d.notice = strings.Repeat("A long notice. ", 40)
	d.click(x, y)
	d.notice = ""
	d.take(tea.WindowSizeMsg{Width: 40, Height: minHeight})
	d.click(x, y)
	if len(r.tried) > 0 {
		t.Errorf("%v was answered", r.tried)
	}
}

// Within a lab's screen, a click on a blank part of the shell or the panel gives that the focus.
func TestAClickBesideTheTextDoesNothing(t *testing.T) {
	const width, height = 120, 24
	for name, reach := range views() {
		t.Run(name, func(t *testing.T) {
			d := drive(t, openApp(t), width, height)
			reach(t, d)
			_, inLab := d.top().(*bench)
			before := d.screen()
			if strings.Contains(before, "any other key") {
				return // Any click cancels the question.
			}
			for y, line := range strings.Split(before, "\n") {
				places := []int{-1, width}
				if y == 0 || y >= height-2 && inLab || y >= height-1 {
					places = append(places, 0, 5, 30)
				} else if !inLab {
					places = append(places, ansi.StringWidth(line), width+5)
				}
				for _, x := range places {
					d.click(x, y)
				}
				if d.screen() != before {
					t.Fatalf("clicks at %v in line %d of\n%s\ngave\n%s", places, y, before, d.screen())
				}
			}
		})
	}
}
