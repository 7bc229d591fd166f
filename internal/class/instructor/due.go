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

// parseDue takes a length of time from now, a time of today, a date with a time, or a date for its end.
func parseDue(text string, now time.Time) (time.Time, error) {
	due, err := parseTime(text, now)
	if err != nil {
		return time.Time{}, err
	}
	if !due.After(now) {
		return time.Time{}, fmt.Errorf("%s is in the past; give a later time, or a date with it", due.Format("2006-01-02 15:04"))
	}
	return due, nil
}

func parseTime(text string, now time.Time) (time.Time, error) {
	if length, err := time.ParseDuration(text); err == nil {
		return now.Add(length).Truncate(time.Second), nil
	}
	date := text
	clock := "23:59"
	if parts := dateAndTime.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text))); parts != nil {
		date = cmp.Or(parts[1], "today")
		clock = strings.ReplaceAll(parts[2], " ", "")
	}
	day, err := calendar.Parse(date, now)
	if err != nil {
		return time.Time{}, fmt.Errorf("--due takes 45m, 15:30, or a date with or without a time: %w", err)
	}
	clockLayout := "15:04"
	if strings.HasSuffix(clock, "M") {
		clockLayout = "3:04PM"
	}
	due, err := time.ParseInLocation(time.DateOnly+" "+clockLayout, day.String()+" "+clock, now.Location())
	if err != nil {
		return time.Time{}, fmt.Errorf("%q is no time of day; write it as 15:30", clock)
	}
	return due, nil
}
