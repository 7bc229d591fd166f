package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
)

// ErrNoPoints is the error of a gradebook that would have no marks.
var ErrNoPoints = errors.New("no assignment has points yet; give some with `podschool class assign LAB --points 10`")

// gradedItems has the indexes of the items that have points.
func (r Report) gradedItems() ([]int, error) {
	var graded []int
	for i, item := range r.Items {
		if item.Points > 0 {
			graded = append(graded, i)
		}
	}
	if len(graded) == 0 {
		return nil, ErrNoPoints
	}
	return graded, nil
}

// accountOf goes by the look of the ids if no roster has said which is which.
func accountOf(learner protocol.Record) protocol.Account {
	account := learner.Account
	if account != (protocol.Account{}) {
		return account
	}
	for _, id := range learner.IDs() {
		switch {
		case strings.Contains(id, "@"):
			account.Email = cmp.Or(account.Email, id)
		case protocol.IsNumber(id):
			account.Number = cmp.Or(account.Number, id)
		default:
			account.Login = cmp.Or(account.Login, id)
		}
	}
	return account
}

// enrolled leaves out those whom a newer roster has dropped. Moodle rejects a whole file for one learner whom it does not know.
func (r Report) enrolled() []protocol.Record {
	learners := slices.DeleteFunc(slices.Clone(r.Learners), func(l protocol.Record) bool { return l.Dropped })
	slices.SortStableFunc(learners, func(a, b protocol.Record) int { return strings.Compare(protocol.Fold(a.Name), protocol.Fold(b.Name)) })
	return learners
}

// writeCanvas follows Canvas's importer. That wants these five columns first, and finds an assignment by its title.
func (r Report) writeCanvas(w io.Writer) error {
	graded, err := r.gradedItems()
	if err != nil {
		return err
	}
	header := []string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}
	possible := []string{"Points Possible", "", "", "", ""}
	for _, i := range graded {
		// The file has no place for a comment.
		header = append(header, fmt.Sprintf("%s (graded %s)", r.Items[i].ID, r.GradedOn.Phrase()))
		possible = append(possible, r.Items[i].Points.String())
	}
	rows := [][]string{header, possible}
	for _, learner := range r.enrolled() {
		account := accountOf(learner)
		row := []string{learner.Name, account.CanvasID, account.Number, cmp.Or(account.Login, account.Email), strings.Join(learner.Groups, ", ")}
		for _, i := range graded {
			row = append(row, canvasCell(learner.Work[i]))
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		escapeFormulas(row)
	}
	return writeRows(w, rows)
}

func canvasCell(work protocol.Work) string {
	switch {
	case work.State == protocol.Unassigned:
		return "EX" // excused
	case work.Mark == nil:
		return ""
	}
	return work.Mark.Points.String()
}

// writeMoodle has a mark and its feedback for each assignment. The instructor maps the columns during the import.
func (r Report) writeMoodle(w io.Writer) error {
	graded, err := r.gradedItems()
	if err != nil {
		return err
	}
	header := []string{"Full name", "Email address", "ID number", "Username"}
	for _, i := range graded {
		header = append(header, r.Items[i].ID, r.Items[i].ID+" (feedback)")
	}
	rows := [][]string{escapeFormulas(header)}
	for _, learner := range r.enrolled() {
		account := accountOf(learner)
		if !isKnownToMoodle(account) {
			continue
		}
		row := escapeFormulas([]string{learner.Name, account.Email, account.Number, account.Login})
		for _, i := range graded {
			row = append(row, moodleCells(learner.Work[i].Mark)...)
		}
		rows = append(rows, row)
	}
	return writeRows(w, rows)
}

func isKnownToMoodle(a protocol.Account) bool { return a.Email+a.Number+a.Login != "" }

func moodleCells(mark *protocol.Mark) []string {
	if mark == nil {
		return []string{"-", ""} // Moodle's word for no grade
	}
	feedback := fmt.Sprintf("%s of %s, graded %s", mark.Points, mark.Of, mark.GradedOn.Phrase())
	if remark := mark.Remark(); remark != "" {
		feedback += "; " + remark
	}
	return []string{mark.Points.String(), feedback}
}

// GradebookNotes name the learners that the gradebook of a format leaves out, or has no id for.
func (r Report) GradebookNotes(format string) []string {
	if format != "canvas" && format != "moodle" {
		return nil
	}
	notes := []string{r.Caution}
	for _, learner := range r.Learners {
		who := fmt.Sprintf("%s (seat %d)", learner.Name, learner.Seat)
		account := accountOf(learner)
		switch {
		case learner.Dropped:
			notes = append(notes, who+" is not on the roster, and is left out.")
		case format == "moodle" && !isKnownToMoodle(account):
			notes = append(notes, who+" has no id, and is left out. A roster from Moodle gives them one.")
		case account == protocol.Account{}:
			notes = append(notes, who+" has no id, so Canvas will go by the name.")
		}
	}
	return notes
}
