package instructor

import (
	"cmp"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/usererr"
)

// EachSeed is the value of a seed that gives each seat its own.
const EachSeed = "each"

const examWord = "exam"

// examID has the kind of exam and, so that a class can have several, any suffix.
var examID = regexp.MustCompile(`^exam-(` + strings.Join(exam.Goals, "|") + `)(-[a-z0-9-]{1,40})?$`)

// IsExam is true of the id of an assigned exam.
func IsExam(id string) bool { return examID.MatchString(strings.ToLower(id)) }

// withExamIDs takes "ckad", "exam ckad" and "ckad-final" for the ids exam-ckad and exam-ckad-final.
func withExamIDs(targets []string) ([]string, error) {
	var ids []string
	for i, target := range targets {
		switch {
		case IsExam(examWord + "-" + target):
			ids = append(ids, strings.ToLower(examWord+"-"+target))
		case !strings.EqualFold(target, examWord):
			ids = append(ids, target)
		case i+1 == len(targets) || !IsExam(examWord+"-"+targets[i+1]):
			return nil, usererr.Errorf("say which exam: %s", strings.Join(exam.Goals, " or "))
		}
	}
	return ids, nil
}

// parseSeed draws one if each seat is to have its own, or if none was given.
func parseSeed(text string) (seed uint64, each bool, err error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" || text == EachSeed {
		return rand.Uint64N(exam.MaxSeed), text == EachSeed, nil
	}
	seed, err = strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, false, usererr.Errorf("--seed takes a whole number, which gives everyone the same, or each; %.20q is neither", text)
	}
	return seed, false, nil
}

func checkDrawFlags(assignment Assignment) error {
	hasExam := slices.ContainsFunc(assignment.Targets, IsExam)
	if assignment.Seed != "" && !hasExam && !slices.ContainsFunc(assignment.Targets, DrawsIncident) {
		return usererr.Errorf("--seed goes only with `podschool class assign incident`, or with an exam")
	}
	if assignment.Minutes == nil {
		return nil
	}
	if !hasExam {
		return usererr.Errorf("--minutes goes only with an exam, as in `podschool class assign ckad`")
	}
	return exam.RequireMinutes(*assignment.Minutes)
}

// setExam gives a new exam two hours, and a seed for each seat.
func setExam(item *protocol.Item, assignment Assignment, isNew bool) error {
	parts := examID.FindStringSubmatch(item.ID)
	item.Exam = parts[1]
	item.Title = strings.ToUpper(item.Exam) + strings.ReplaceAll(parts[2], "-", " ")
	item.Lab = true
	item.Minutes = cmp.Or(item.Minutes, exam.DefaultMinutes)
	if assignment.Minutes != nil {
		item.Minutes = *assignment.Minutes
	}
	keepsSeed := assignment.Seed == "" || item.SeedEach && strings.EqualFold(assignment.Seed, EachSeed)
	if keepsSeed && !isNew {
		return nil
	}
	var err error
	item.Seed, item.SeedEach, err = parseSeed(cmp.Or(assignment.Seed, EachSeed))
	return err
}

// checkWindows wants room for the whole clock between the opening and the closing time.
func checkWindows(item protocol.Item, assignment Assignment) error {
	if assignment.Opens+assignment.Closes == "" && assignment.Minutes == nil {
		return nil
	}
	schedules := []protocol.Schedule{item.Schedule}
	for _, g := range item.Groups {
		schedules = append(schedules, g.Or(item.Schedule))
	}
	for _, s := range schedules {
		window := int(s.Closes.Sub(cmp.Or(s.Opens, item.AssignedAt)).Round(time.Minute).Minutes())
		if !s.Closes.IsZero() && window < item.Minutes {
			return usererr.Errorf("%s takes %d minutes, and would be open for %d; change --opens, --closes or --minutes", item.ID, item.Minutes, max(0, window))
		}
	}
	return nil
}
