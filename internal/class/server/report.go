package server

import (
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

// A Report is the class's results, as `class report --format json` prints them.
type Report struct {
	Class    string            `json:"class"`
	MadeAt   time.Time         `json:"made_at"`
	Caution  string            `json:"caution"`
	GradedOn protocol.Place    `json:"graded_on"`
	Items    []Summary         `json:"items"`
	Learners []protocol.Record `json:"learners"`
}

// A Summary is the results of one item.
type Summary struct {
	protocol.Item
	Assigned      int          `json:"assigned"` // learners whom it is for
	Started       int          `json:"started"`
	Done          int          `json:"done"`
	Late          int          `json:"late"`
	MedianSeconds int          `json:"median_seconds"` // of those who are done, and whose time is known
	Hints         int          `json:"hints"`
	Helped        int          `json:"helped"`     // learners who took a hint or the solution
	CauseSeen     int          `json:"cause_seen"` // learners who saw a planted cause before their pass
	Causes        []CauseCount `json:"causes"`     // the commonest first
}

// A CauseCount is how many learners met a root cause.
type CauseCount struct {
	ID       string `json:"id"`
	Gist     string `json:"gist"`
	Learners int    `json:"learners"`
}

// HasResults reports whether a server has ever run from dir.
func HasResults(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, fileName))
	return !errors.Is(err, fs.ErrNotExist)
}

// ReadReport builds a report straight from the database, so no server needs to run.
func ReadReport(ctx context.Context, dir string) (Report, error) {
	if !HasResults(dir) {
		return Report{}, ErrNoClass
	}
	st, err := openStore(ctx, dir, time.Now)
	if err != nil {
		return Report{}, err
	}
	defer st.Close()
	return st.results(ctx, protocol.None{})
}

func (st *store) results(context.Context, protocol.None) (Report, error) {
	st.mu.RLock()
	defer st.mu.RUnlock()
	place := st.leastTrustedPlace()
	report := Report{
		Class:    st.setup.Name,
		MadeAt:   st.now().Truncate(time.Second),
		Caution:  place.Caution(),
		GradedOn: place,
		Items:    []Summary{},
		Learners: []protocol.Record{},
	}
	for _, s := range st.sortedSeats() {
		report.Learners = append(report.Learners, st.recordOf(s))
	}
	for i, item := range st.setup.Items {
		report.Items = append(report.Items, summarize(item, i, report.Learners))
	}
	return report, nil
}

// summarize totals the results of the item at an index of the assignments.
func summarize(item protocol.Item, index int, learners []protocol.Record) Summary {
	s := Summary{Item: item, Causes: []CauseCount{}}
	causes := map[string]int{}
	var times []int
	for _, learner := range learners {
		w := learner.Work[index]
		if w.State == protocol.Unassigned {
			continue
		}
		s.Assigned++
		if w.State != protocol.New {
			s.Started++
		}
		if w.State == protocol.Done {
			s.Done++
		}
		if w.State == protocol.Done && !w.Partial {
			times = append(times, w.Seconds)
		}
		if w.Late {
			s.Late++
		}
		if w.Hints > 0 || w.Solution {
			s.Helped++
		}
		if w.CauseSeen {
			s.CauseSeen++
		}
		s.Hints += w.Hints
		for _, root := range w.Roots {
			causes[root]++
		}
	}
	s.MedianSeconds = median(times)
	for id, count := range causes {
		s.Causes = append(s.Causes, CauseCount{ID: id, Gist: gistOf(id), Learners: count})
	}
	slices.SortFunc(s.Causes, func(a, b CauseCount) int {
		return cmp.Or(b.Learners-a.Learners, cmp.Compare(a.ID, b.ID))
	})
	return s
}

// median returns 0 for an empty list.
func median(values []int) int {
	n := len(values)
	if n == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(n-1)/2] + sorted[n/2]) / 2
}

// Formats are the ways to write a report.
var Formats = map[string]func(Report, io.Writer) error{
	"csv":    Report.writeCSV,
	"json":   Report.writeJSON,
	"html":   Report.writeHTML,
	"canvas": Report.writeCanvas,
	"moodle": Report.writeMoodle,
}

func (r Report) writeJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

func (r Report) writeHTML(w io.Writer) error {
	longest := 0
	for _, item := range r.Items {
		longest = max(longest, item.MedianSeconds)
	}
	return templates.ExecuteTemplate(w, "report.html", struct {
		Report
		Longest int
	}{r, longest})
}

func (r Report) writeCSV(w io.Writer) error {
	rows := [][]string{{
		"seat", "name", "id", "joined", "item", "state", "variant", "attempts", "checks",
		"hints", "solution", "seconds", "done_at", "late", "causes", "caution", "partial", "cause_seen",
		"groups", "points", "points_possible", "graded_on", "score", "seed",
	}}
	for _, learner := range r.Learners {
		for _, work := range learner.Work {
			rows = append(rows, r.csvRow(learner, work))
		}
	}
	return writeRows(w, rows)
}

// writeRows begins with a byte order mark, without which Excel misreads names.
func writeRows(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (r Report) csvRow(learner protocol.Record, work protocol.Work) []string {
	var doneAt string
	if !work.DoneAt.IsZero() {
		doneAt = work.DoneAt.Format(time.RFC3339)
	}
	var points, possible, gradedOn string
	if work.Mark != nil {
		points = work.Mark.Points.String()
		possible = work.Mark.Of.String()
		gradedOn = string(work.Mark.GradedOn)
	}
	known := work.Known()
	return []string{
		strconv.Itoa(learner.Seat),
		escapeFormula(learner.Name),
		escapeFormula(learner.ID),
		strconv.FormatBool(learner.Joined),
		escapeFormula(work.Item),
		string(work.State),
		escapeFormula(work.Variant),
		strconv.Itoa(work.Attempts),
		strconv.Itoa(work.Checks),
		optionalCell(known.Hints),
		optionalCell(known.Solution),
		optionalCell(known.Seconds),
		doneAt,
		strconv.FormatBool(work.Late),
		escapeFormula(strings.Join(work.Roots, " ")),
		r.Caution,
		strconv.FormatBool(work.Partial),
		optionalCell(known.CauseSeen),
		escapeFormula(strings.Join(learner.Groups, ", ")),
		points,
		possible,
		gradedOn,
		optionalCell(work.Score),
		optionalCell(work.Seed),
	}
}

// optionalCell formats a value, or returns "" if it is unknown.
func optionalCell[T int | uint64 | float64 | bool](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

// formula matches what a spreadsheet would run as a formula. In some locales, a semicolon also starts a cell.
var formula = regexp.MustCompile(`(^|;)([\s"]*[=+@＝＋＠－-])`)

func escapeFormula(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }

// escapeFormulas changes the cells in place, and returns them.
func escapeFormulas(cells []string) []string {
	for i, cell := range cells {
		cells[i] = escapeFormula(cell)
	}
	return cells
}
