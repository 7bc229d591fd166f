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
	Items    []Summary         `json:"items"`
	Learners []protocol.Record `json:"learners"`
}

// A Summary is the results of one item.
type Summary struct {
	protocol.Item
	Started       int          `json:"started"`
	Done          int          `json:"done"`
	Late          int          `json:"late"`
	MedianSeconds int          `json:"median_seconds"` // of those who are done, and whose time is known
	Hints         int          `json:"hints"`
	Helped        int          `json:"helped"` // learners who took a hint or the solution
	Causes        []CauseCount `json:"causes"` // the commonest first
}

// A CauseCount is how many learners met a root cause.
type CauseCount struct {
	ID       string `json:"id"`
	Gist     string `json:"gist"`
	Learners int    `json:"learners"`
}

// HasResults is true of a folder from which a server has run.
func HasResults(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, fileName))
	return !errors.Is(err, fs.ErrNotExist)
}

// ReadReport reads the class's file, and so needs no server.
func ReadReport(ctx context.Context, dir string) (Report, error) {
	if !HasResults(dir) {
		return Report{}, ErrNoClass
	}
	r, err := Open(ctx, dir, time.Now)
	if err != nil {
		return Report{}, err
	}
	defer r.Close()
	return r.results(ctx, protocol.None{})
}

func (r *Room) results(context.Context, protocol.None) (Report, error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	report := Report{Class: r.setup.Name, MadeAt: r.now().Truncate(time.Second), Caution: r.setup.Caution(), Items: []Summary{}, Learners: []protocol.Record{}}
	for _, s := range r.inOrder() {
		report.Learners = append(report.Learners, s.record(r.setup.Items))
	}
	for i, item := range r.setup.Items {
		report.Items = append(report.Items, summarize(item, i, report.Learners))
	}
	return report, nil
}

func summarize(item protocol.Item, at int, learners []protocol.Record) Summary {
	s, causes := Summary{Item: item, Causes: []CauseCount{}}, map[string]int{}
	count := func(total *int, holds bool) {
		if holds {
			*total++
		}
	}
	var times []int
	for _, learner := range learners {
		w := learner.Work[at]
		count(&s.Started, w.State != protocol.New)
		count(&s.Late, w.Late)
		count(&s.Helped, w.Hints > 0 || w.Solution)
		count(&s.Done, w.State == protocol.Done)
		s.Hints += w.Hints
		if w.State == protocol.Done && !w.Partial {
			times = append(times, w.Seconds)
		}
		for _, root := range w.Roots {
			causes[root]++
		}
	}
	if n := len(times); n > 0 {
		slices.Sort(times)
		s.MedianSeconds = (times[(n-1)/2] + times[n/2]) / 2
	}
	for id, learners := range causes {
		s.Causes = append(s.Causes, CauseCount{id, gistOf(id), learners})
	}
	slices.SortFunc(s.Causes, func(a, b CauseCount) int { return cmp.Or(b.Learners-a.Learners, cmp.Compare(a.ID, b.ID)) })
	return s
}

// Formats are the ways to write a report.
var Formats = map[string]func(Report, io.Writer) error{"csv": Report.writeCSV, "json": Report.writeJSON, "html": Report.writeHTML}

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

// writeCSV begins with a byte order mark, without which Excel misreads names.
func (r Report) writeCSV(w io.Writer) error {
	rows := [][]string{strings.Fields("seat name id joined item state variant attempts checks hints solution seconds done_at late causes caution partial")}
	for _, learner := range r.Learners {
		for _, work := range learner.Work {
			var doneAt string
			if !work.DoneAt.IsZero() {
				doneAt = work.DoneAt.Format(time.RFC3339)
			}
			known := work.Known()
			rows = append(rows, []string{
				strconv.Itoa(learner.Seat), asText(learner.Name), asText(learner.ID), strconv.FormatBool(learner.Joined), asText(work.Item), string(work.State), asText(work.Variant),
				strconv.Itoa(work.Attempts), strconv.Itoa(work.Checks), cellOf(known.Hints), cellOf(known.Solution), cellOf(known.Seconds),
				doneAt, strconv.FormatBool(work.Late), asText(strings.Join(work.Roots, " ")), r.Caution, strconv.FormatBool(work.Partial),
			})
		}
	}
	_, err := io.WriteString(w, "\ufeff")
	return errors.Join(err, csv.NewWriter(w).WriteAll(rows))
}

// cellOf is empty for what is not known.
func cellOf[T int | bool](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

// formula is where a spreadsheet would begin one: at the start of a cell, which is after a semicolon where that is the separator.
var formula = regexp.MustCompile(`(^|;)([\s"]*[=+@＝＋＠－-])`)

func asText(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }
