package sim

import (
	"math"
	"slices"
)

const (
	syncPeriod = 15 // seconds
	tolerance  = 0.1
)

// An Autoscaler is an HPA with one utilization target, whose behavior sets only the scale-down window.
type Autoscaler struct {
	Target   int // per cent of the request
	Min, Max int
	Window   int // seconds
}

// Decision is the result of one sync, with the replica count after each of the controller's rules.
type Decision struct {
	current, utilization int
	ratio                float64
	tolerated            bool
	recommended          int // by the formula
	stabilized           int // by the window
	Desired              int // within the bounds and the rate
}

// Decide computes one sync. The earlier recommendations are in order, with the latest last.
func (a Autoscaler) Decide(current, utilization int, earlier []int) Decision {
	d := Decision{
		current:     current,
		utilization: utilization,
		ratio:       float64(utilization) / float64(a.Target),
		recommended: current,
	}
	d.tolerated = 1-tolerance <= d.ratio && d.ratio <= 1+tolerance
	if !d.tolerated {
		d.recommended = int(math.Ceil(d.ratio * float64(current)))
	}
	// A recommendation that is exactly as old as the window no longer counts.
	inWindow := (a.Window - 1) / syncPeriod
	remembered := earlier[max(0, len(earlier)-inWindow):]
	highest := slices.Max(append([]int{d.recommended}, remembered...))
	d.stabilized = max(d.recommended, min(current, highest))
	d.Desired = max(a.Min, min(d.stabilized, a.Max, scaleUpLimit(current)))
	return d
}

// scaleUpLimit is the default policy: four pods or 100% more in a sync.
func scaleUpLimit(current int) int { return max(current+4, 2*current) }

// simulate runs one sync for each load, starting from Min pods. Loads and the request are in millicores. New pods take
// their share of the load by the next sync.
func (a Autoscaler) simulate(loads []int, request int) []Decision {
	var decisions []Decision
	var earlier []int
	current := a.Min
	for _, load := range loads {
		utilization := 100 * load / (current * request)
		d := a.Decide(current, utilization, earlier)
		decisions = append(decisions, d)
		earlier = append(earlier, d.recommended)
		current = d.Desired
	}
	return decisions
}
