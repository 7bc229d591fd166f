package display

import (
	"fmt"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

// Assignment words an item as a thing to do.
func Assignment(item protocol.Item) string {
	if item.Exam != "" {
		return fmt.Sprintf("Exam: %s, %d min", plain.Line(item.Title), item.Minutes)
	}
	if item.Lab {
		return "Lab: " + plain.Line(item.Title)
	}
	return "Read " + plain.Line(item.Title)
}

// DueTime is empty for an item that has none.
func DueTime(item protocol.Item, now time.Time) string {
	switch {
	case item.Due.IsZero():
		return ""
	case item.Due.Before(now):
		return theme.Warning.Render("was due " + classTime(item.Due, now))
	}
	return theme.Faint.Render("due " + classTime(item.Due, now))
}

// Seat says where the learner stands in their class.
func Seat(status member.Status) string {
	text := fmt.Sprintf("%s: you are %s, seat %d.", theme.Bold.Render(plain.Line(status.Name)), plain.Line(status.Learner), status.Seat)
	if status.Hand {
		text += " " + theme.Warning.Render("Your hand is up.")
	}
	return text
}

// Message is the instructor's, or empty.
func Message(setup protocol.Setup) string {
	if setup.Message == "" {
		return ""
	}
	return theme.Accent.Bold(true).Render("Instructor: ") + protocol.Clip(setup.Message, protocol.MaxText)
}

// Restrictions names what the instructor has switched off.
func Restrictions(setup protocol.Setup) string {
	var off []string
	if setup.HintsOff {
		off = append(off, "Hints are off.")
	}
	if setup.SolutionsOff {
		off = append(off, "Solutions are off until you pass.")
	}
	return strings.Join(off, " ")
}

// ClassNote goes beside a pass, in a few words. It is empty if the class has the result and counts it, or has nothing to do with it.
func ClassNote(status member.Status) string {
	switch {
	case status.OtherVariant:
		return "Your class has set another variant."
	case status.Problem != nil && status.Assigned && status.Queued > 0:
		return "Your class has yet to hear of it."
	case status.Problem != nil && status.Held:
		return "Your class cannot be reached."
	}
	return ""
}

// ClassNotes say, at more length, what the class has yet to hear of or will not count.
func ClassNotes(status member.Status) []string {
	var notes []string
	if status.OtherVariant {
		notes = append(notes, "Your class has set another variant of this lab, and does not count this one. Start the lab again, with no --variant or --seed, to get that variant.")
	}
	if status.Problem != nil && status.Queued > 0 {
		queued := theme.Count(status.Queued, "result")
		problem := plain.Line(status.Problem.Error())
		notes = append(notes, fmt.Sprintf("Your class has yet to hear from you, with %s queued: %s. `podschool class status` tries again.", queued, problem))
	}
	return notes
}

// HeldNote is for a result of a lab that may have been assigned since the class was last reached.
const HeldNote = "Your class cannot be reached. If it has assigned this lab, it has yet to hear of this result, which is kept for it."
