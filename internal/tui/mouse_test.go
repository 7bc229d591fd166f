package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/tui/lab"
)

func TestAClickInTheReaderAnswersOnlyOnAChoice(t *testing.T) {
	d := drive(t, openApp(t), 100, 50)
	d.keys("\r")
	for _, text := range []string{"# web.yaml", "$ kubectl get pods", "Question 1 of 1"} {
		d.click(d.find(t, text))
		d.expect(t, "> "+text)
	}
	x, y := d.find(t, "2) ")
	d.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseRight})
	if got := d.triedChoices(); got != "" {
		t.Fatalf("%v was answered", got)
	}
	d.click(x, y)
	if got := d.triedChoices(); got != "2" {
		t.Errorf("%v was answered", got)
	}
}

func TestAChoiceThatIsNotDrawnCannotBeClicked(t *testing.T) {
	d := drive(t, openApp(t), 80, minHeight)
	d.keys("\r")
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
	d.window.Notice = strings.Repeat("A long notice. ", 40)
	d.click(x, y)
	d.window.Notice = ""
	d.send(tea.WindowSizeMsg{Width: 40, Height: minHeight})
	d.click(x, y)
	d.send(tea.WindowSizeMsg{Width: 80, Height: 100})
	d.keys("G")
	d.expect(t, "Question 1", "1) ", "2) ")
	if got := d.triedChoices(); got != "" {
		t.Errorf("%v was answered", got)
	}
}

// Within a lab's screen, a click on a blank part of the shell or the panel gives that the focus.
func TestAClickBesideTheTextDoesNothing(t *testing.T) {
	const width, height = 120, 24
	for name, reach := range views() {
		t.Run(name, func(t *testing.T) {
			d := drive(t, openApp(t), width, height)
			reach(t, d)
			_, inLab := d.window.Top().(*lab.Screen)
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
