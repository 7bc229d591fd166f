package instructor

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/calendar"
)

var dateAndTime = regexp.MustCompile(`^(?:(.*?)[\sT,]+)?(\d\d?:\d\d(?:\s?[AP]M)?)$`)

const minuteLayout = "2006-01-02 15:04"

// A timeFlag sets one of the times of a schedule.
type timeFlag struct {
	name  string
	clock string // for a date that has no time
}

var (
	opensFlag  = timeFlag{"opens", "00:00"}
	dueFlag    = timeFlag{"due", "23:59"}
	closesFlag = timeFlag{"closes", "23:59"}
)

// parse takes a length of time from now, a time of today, or a date with or without a time. None gives the zero time.
func (f timeFlag) parse(text string, now time.Time) (time.Time, error) {
	if isNone(text) {
		return time.Time{}, nil
	}
	moment, err := f.parseTime(text, now)
	if err != nil {
		return time.Time{}, err
	}
	if f != opensFlag && !moment.After(now) {
		return time.Time{}, fmt.Errorf("%s is in the past; give a later time, or a date with it", moment.Format(minuteLayout))
	}
	return moment, nil
}

func (f timeFlag) parseTime(text string, now time.Time) (time.Time, error) {
	if length, err := time.ParseDuration(text); err == nil {
		return now.Add(length).Truncate(time.Second), nil
	}
	date := text
	clock := f.clock
	if parts := dateAndTime.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text))); parts != nil {
		date = cmp.Or(parts[1], "today")
		clock = strings.ReplaceAll(parts[2], " ", "")
	}
	calendarDay, err := calendar.Parse(date, now)
	if err != nil {
		return time.Time{}, fmt.Errorf("--%s takes 45m, 15:30, or a date with or without a time: %w", f.name, err)
	}
	clockLayout := "15:04"
	if strings.HasSuffix(clock, "M") {
		clockLayout = "3:04PM"
	}
	moment, err := time.ParseInLocation(time.DateOnly+" "+clockLayout, calendarDay.String()+" "+clock, now.Location())
	if err != nil {
		return time.Time{}, fmt.Errorf("%q is no time of day; write it as 15:30", clock)
	}
	return moment, nil
}
