package instructor

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/usererr"
)

const (
	day          = 24 * time.Hour
	maxExtraTime = 365 * day
)

var daysOrWeeks = regexp.MustCompile(`^\+?(\d{1,3}) ?(d|days?|w|weeks?)$`)

func parseExtraTime(text string) (time.Duration, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	length, err := time.ParseDuration(text)
	if parts := daysOrWeeks.FindStringSubmatch(text); parts != nil {
		var count int
		count, err = strconv.Atoi(parts[1])
		length = time.Duration(count) * day
		if parts[2][0] == 'w' {
			length *= 7
		}
	}
	if err != nil || length < 0 || length > maxExtraTime {
		return 0, usererr.Errorf("--by takes a length of time up to a year, such as 90m, 2d or 1w, or none; %.20q is not one", text)
	}
	return length, nil
}

// Extend gives a learner more time on some assignments or, with no targets, on all. It returns their record.
// The times move by by, and clock is for the clock of every exam. One that is empty stays as it is.
func (a Assigner) Extend(ctx context.Context, seat int, targets []string, by, clock string) (protocol.Record, error) {
	record, err := a.Client.Record(ctx, seat)
	if err != nil {
		return record, err
	}
	var assigned []string
	for _, work := range record.Work {
		assigned = append(assigned, work.Item)
	}
	ids := []string{protocol.AllItems}
	if len(targets) > 0 {
		ids, err = a.assignedIDs(targets, assigned)
		if err != nil {
			return record, err
		}
	}
	extra := protocol.ExtraTime{}
	maps.Copy(extra, record.ExtraTime)
	if by != "" || clock == "" {
		err = moveTimes(extra, ids, by)
	}
	if err := cmp.Or(err, addToClock(extra, clock)); err != nil {
		return record, err
	}
	if err := a.Client.PutExtraTime(ctx, seat, extra); err != nil {
		return record, err
	}
	return a.Client.Record(ctx, seat)
}

func moveTimes(extra protocol.ExtraTime, ids []string, by string) error {
	if isNone(by) {
		maps.DeleteFunc(extra, func(id string, _ int) bool {
			return id != protocol.ExamClocks && (ids[0] == protocol.AllItems || slices.Contains(ids, id))
		})
		return nil
	}
	length, err := parseExtraTime(by)
	for _, id := range ids {
		extra[id] = int(length.Seconds())
	}
	return err
}

func addToClock(extra protocol.ExtraTime, text string) error {
	if text == "" {
		return nil
	}
	if isNone(text) {
		delete(extra, protocol.ExamClocks)
		return nil
	}
	length, err := parseExtraTime(text)
	if err != nil || length < time.Minute || length > day {
		return usererr.Errorf("--clock takes from 1m to 24h, such as 30m, or none; %.20q is not that", text)
	}
	extra[protocol.ExamClocks] = int(length.Truncate(time.Minute).Seconds())
	return nil
}
