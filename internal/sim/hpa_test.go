package sim

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func TestDecide(t *testing.T) {
	hpa := Autoscaler{Target: 60, Min: 2, Max: 20, Window: 45}
	for name, c := range map[string]struct {
		current, utilization int
		earlier              []int
		want                 int
	}{
		"the formula":                    {4, 90, nil, 6},
		"it rounds up":                   {4, 67, nil, 5},
		"the top of the tolerance":       {10, 66, nil, 10},
		"the bottom of the tolerance":    {10, 54, nil, 10},
		"four more pods":                 {2, 600, nil, 6},
		"twice the pods":                 {6, 600, nil, 12},
		"the maximum":                    {15, 600, nil, 20},
		"the minimum":                    {8, 1, nil, 2},
		"the highest in the window":      {8, 15, []int{8, 5, 3}, 5},
		"the window never scales up":     {4, 15, []int{9}, 4},
		"the window never delays a rise": {4, 90, []int{2}, 6},
	} {
		if got := hpa.Decide(c.current, c.utilization, c.earlier); got.Desired != c.want {
			t.Errorf("%s: got %+v, want %d", name, got, c.want)
		}
	}
}

func TestPodsOutlastASpikeByTheWindow(t *testing.T) {
	loads := append([]int{400}, slices.Repeat([]int{100}, 30)...)
	for window, want := range map[int]int{0: 15, 60: 60, 300: 300} {
		decisions := Autoscaler{Target: 50, Min: 1, Max: 10, Window: window}.simulate(loads, 200)
		if got := syncPeriod * slices.IndexFunc(decisions, func(d Decision) bool { return d.Desired == 1 }); got != want {
			t.Errorf("with a window of %d s they go after %d s", window, got)
		}
	}
}

func TestAnAutoscalerKeepsItsBoundsAndMovesTowardsItsTarget(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		v := wander(t, "hpa").view.(*hpaView)
		for _, d := range v.simulate(v.curve.loads(v.peak), v.request) {
			if d.Desired < v.Min || d.Desired > v.Max || d.Desired > d.current && d.utilization <= v.Target || d.Desired < d.current && d.utilization >= v.Target {
				t.Fatalf("%+v decides %+v", v, d)
			}
		}
	})
}
