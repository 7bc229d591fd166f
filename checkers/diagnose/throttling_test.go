package diagnose

import "testing"

func TestOnlyHeavyThrottlingUnderThePresentLimitCounts(t *testing.T) {
	const heavy = "usage_usec 300000\nnr_periods 110\nnr_throttled 100\nthrottled_usec 9700000\n"
	for name, c := range map[string]struct {
		text  string
		limit int64
		want  bool
	}{
		"heavy":          {heavy, 30, true},
		"heavy, in v1":   {"nr_periods 110\nnr_throttled 100\nthrottled_time 9700000000\n300000000\n", 30, true},
		"brief, in v1":   {"nr_periods 110\nnr_throttled 100\nthrottled_time 1000000000\n9000000000\n", 900, false},
		"resized since":  {heavy, 500, false},
		"now and then":   {"usage_usec 900000\nnr_periods 900\nnr_throttled 100\nthrottled_usec 9700000\n", 30, false},
		"only briefly":   {"usage_usec 9000000\nnr_periods 110\nnr_throttled 100\nthrottled_usec 1000000\n", 900, false},
		"just started":   {"usage_usec 15000\nnr_periods 5\nnr_throttled 5\nthrottled_usec 485000\n", 30, false},
		"something else": {"cat: not found", 30, false},
	} {
		if got := parseCPUStat(c.text).isHeldBackBy(c.limit); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
