package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/podschool/podschool/internal/class/protocol"
)

var (
	// gradebookLabel matches the rows that a gradebook puts above its learners, and summaryLabel its totals.
	gradebookLabel = oneOf(`(max(imum)?|total)?points(possible)?`, `(due)?date`, `manualposting|muted|readonly`, `openclassroom`)
	summaryLabel   = oneOf(`(class|overall|group)?(average|median)`, `(grand|sub)?totals?\d*`, `count\d*`)

	noID        = oneOf(`na|none|null|nan|tbd|unknown|`)
	scientific  = regexp.MustCompile(`^(\d)(?:[.,](\d+)[eE]\+?|[eE]\+)(\d{1,3})$`)
	countOrDate = regexp.MustCompile(`^\d|\d[-/.:]\d|\d{4}`)
	hashLogin   = regexp.MustCompile(`^[0-9a-f]{40}$`)
)

func isLabel(cell string) bool {
	key := headingKey(cell)
	return gradebookLabel.MatchString(key) || summaryLabel.MatchString(key)
}

// learnerRow is a row, read as a learner's name and ids.
type learnerRow struct {
	row
	name    string
	ids     []string
	account protocol.Account
	index   int   // among the file's learners
	rounded []int // the columns whose numbers have lost digits
}

func (t *table) read(r row) learnerRow {
	l := learnerRow{row: r}
	var parts []string
	for _, column := range t.names {
		parts = append(parts, r.cell(column))
	}
	l.name = protocol.Clip(strings.Join(parts, " "), protocol.MaxName)
	for _, column := range t.ids {
		id, exact := restoreNumber(protocol.CleanID(r.cell(column)))
		switch {
		case !exact:
			l.rounded = append(l.rounded, column)
		case !noID.MatchString(headingKey(id)) && !isLabel(id):
			l.ids = append(l.ids, id)
			t.kinds[column].addTo(&l.account, id)
		}
	}
	return l
}

func (l learnerRow) hasID() bool { return len(l.ids)+len(l.rounded) > 0 }

// restoreNumber expands scientific notation such as 2.601001E+06. It is not exact if digits were lost, as in 2.6E+06.
func restoreNumber(id string) (restored string, exact bool) {
	parts := scientific.FindStringSubmatch(id)
	if parts == nil {
		return id, true
	}
	exponent, _ := strconv.Atoi(parts[3]) // It has three digits at most.
	fraction := parts[2]
	if len(fraction) < exponent || strings.Trim(fraction[exponent:], "0") != "" {
		return "", false
	}
	return parts[1] + fraction[:exponent], true
}

// learners fills in the file's learners, and its notes on what was left out.
func (t *table) learners(file *File) error {
	var lines []learnerRow
	for _, r := range t.rows {
		lines = append(lines, t.read(r))
	}
	// Gradebooks have their own rows first, in the instructor's language. Every learner below them has an id.
	firstID := slices.IndexFunc(lines, learnerRow.hasID)
	lacksID := func(l learnerRow) bool { return !l.hasID() && l.name != "" && !isLabel(l.name) }
	allHaveIDs := firstID >= 0 && !slices.ContainsFunc(lines[firstID:], lacksID)
	seen := map[string]learnerRow{}
	for i, l := range lines {
		blank := !l.hasID() && !strings.ContainsFunc(l.name, unicode.IsLetter)
		if blank || t.repeatsHeader(l) {
			continue
		}
		gradebookRow := allHaveIDs && i < firstID && t.isGradebookRow(l)
		if gradebookRow || t.isNoLearner(l) {
			file.note(l.line, "%q is no learner, and was left out", l.name)
			continue
		}
		if l.name == "" {
			return fmt.Errorf("line %d has no name; give it one, or take it out", l.line)
		}
		for _, column := range l.rounded {
			problem := fmt.Sprintf("%s has %s, which a spreadsheet has rounded", t.label(column), l.cell(column))
			if len(l.ids) == 0 {
				return fmt.Errorf("on line %d, %s; export the file again, and do not save it from a spreadsheet unless that column is formatted as text", l.line, problem)
			}
			file.note(l.line, "%s, so that id was left out", problem)
		}
		entry := protocol.NewEntry(l.name, l.ids...)
		entry.Enrolment = protocol.Enrolment{Groups: t.groupsOf(l.row), Account: l.account}
		earlier, again := seen[protocol.Fold(entry.ID)]
		switch {
		case !again || entry.ID == "":
			l.index = len(file.Learners)
			seen[protocol.Fold(entry.ID)] = l
			file.Learners = append(file.Learners, entry)
		case earlier.name == l.name && slices.Equal(earlier.ids, l.ids):
			file.note(l.line, "%q is on line %d too, and counts once", l.name, earlier.line) // This happens to a learner in two sections.
			file.Learners[earlier.index].Groups = append(file.Learners[earlier.index].Groups, entry.Groups...)
		default:
			return fmt.Errorf("lines %d and %d both have %q; take one out, or choose other columns with --id-column", earlier.line, l.line, entry.ID)
		}
	}
	return nil
}

func (t *table) repeatsHeader(l learnerRow) bool {
	for _, column := range slices.Concat(t.names, t.ids) {
		if l.cell(column) != t.header.cell(column) {
			return false
		}
	}
	return true
}

// isGradebookRow reports whether a row looks like a gradebook's own: a label in its first cell, no other part of a
// name, and points or dates after it.
func (t *table) isGradebookRow(l learnerRow) bool {
	if len(t.names) < 2 || l.name != l.cell(0) {
		return false
	}
	return slices.ContainsFunc(l.cells[1:], func(cell string) bool {
		return strings.ContainsFunc(cell, unicode.IsDigit)
	})
}

func (t *table) isNoLearner(l learnerRow) bool {
	key := headingKey(l.name)
	switch {
	case !l.hasID() && gradebookLabel.MatchString(key):
		return true
	case summaryLabel.MatchString(key) && !slices.ContainsFunc(l.ids, isAddress):
		return true
	case !l.hasID() && l.filled() == 1 && isRemark(l.name, len(t.ids) > 0):
		return true
	}
	return isPreviewUser(l) || t.isTestStudent(l)
}

// isRemark reports whether text is a note below the table, such as "Exported on 2027-01-15" or "Source: the registry".
func isRemark(text string, othersHaveIDs bool) bool {
	return strings.HasPrefix(text, "#") || strings.Contains(text, ": ") || othersHaveIDs && countOrDate.MatchString(text)
}

// isPreviewUser recognizes the account with which a Blackboard instructor views the course as a student.
func isPreviewUser(l learnerRow) bool {
	return slices.ContainsFunc(append([]string{l.name}, l.ids...), func(text string) bool {
		return strings.Contains(strings.ToLower(text), "_previewuser")
	})
}

// isTestStudent recognizes Canvas's test student. It has no SIS id, and its login is a hash in every language.
func (t *table) isTestStudent(l learnerRow) bool {
	canvas := false
	for _, column := range t.withRole(identifier) {
		key := headingKey(t.header.cell(column))
		canvas = canvas || strings.Contains(key, "sis") || strings.Contains(key, "canvas")
		if (key == "sisuserid" || key == "studentsisid") && l.cell(column) != "" {
			return false
		}
	}
	name := headingKey(l.name)
	if name == "studenttest" || canvas && name == "teststudent" {
		return true
	}
	if !canvas || l.line != t.rows[len(t.rows)-1].line || !l.hasHashLogin() {
		return false // Canvas puts it last.
	}
	// Some schools give everyone such a login.
	return len(t.rows) == 1 || !t.read(t.rows[len(t.rows)-2]).hasHashLogin()
}

func (l learnerRow) hasHashLogin() bool { return slices.ContainsFunc(l.ids, hashLogin.MatchString) }
