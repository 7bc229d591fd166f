package calendar_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/calendar"
	"github.com/podschool/podschool/internal/property"
)

// It is still the 9th in UTC.
var now = time.Date(2027, time.March, 10, 7, 0, 0, 0, time.FixedZone("Auckland", 13*60*60))

func TestDatesAreReadOrRefusedAndNeverGuessed(t *testing.T) {
	for text, want := range map[string]string{
		"2027-03-22": "", " 2027/3/22 ": "", "20270322": "", "22.03.2027": "", "3/22/2027": "", "22 Mar 2027": "", "MARCH 22nd, 2027": "",
		"04/05/2027": "write 2027-05-04 for 4 May 2027, or 2027-04-05 for 5 April 2027", "March 22": "ambiguous", "22/03/27": "ambiguous",
		"2027-03-09": "in the past: today is 2027-03-10", "2027-02-30": "no date", "": "no date", "soon": "no date", "2072-03-22": "more than a year",
	} {
		date, err := calendar.Parse(text, now)
		if want == "" && date.String() != "2027-03-22" || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %s, %v", text, date, err)
		}
	}
	property.Check(t, func(t *rapid.T) {
		day := now.AddDate(0, 0, rapid.IntRange(0, 366).Draw(t, "days"))
		layout := rapid.SampledFrom([]string{time.DateOnly, "2/1/2006", "01/02/2006", "Jan 2, 2006"}).Draw(t, "layout")
		date, err := calendar.Parse(day.Format(layout), now)
		if ambiguous := strings.Contains(layout, "/") && day.Day() <= 12 && day.Day() != int(day.Month()); ambiguous != (err != nil) || err == nil && date.String() != day.Format(time.DateOnly) {
			t.Fatalf("%s: got %s, %v", day.Format(layout), date, err)
		}
	})
}
