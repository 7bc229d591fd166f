package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/podschool/podschool/internal/tui/theme"
)

var (
	appMarks = map[appState]string{
		down:     theme.Faint.Render("_"),
		starting: theme.Warning.Render("░"),
		serving:  theme.Good.Render("█"),
		hung:     theme.Bad.Render("▒"),
	}
	resultMarks = map[probeResult]string{notRun: " ", passed: theme.Good.Render("✓"), failed: theme.Bad.Render("✗")}
	readyMarks  = map[bool]string{true: theme.Good.Render("●"), false: theme.Faint.Render("·")}
)

type probesView struct{ ProbedPod }

// newProbesView is a slow app under Kubernetes' default probes.
func newProbesView() view {
	standard := Probe{Period: 10, FailureThreshold: 3}
	return &probesView{ProbedPod{
		StartTime:   45,
		GracePeriod: 30,
		Startup:     Probe{Period: 10},
		Liveness:    standard,
		Readiness:   standard,
	}}
}

func (v *probesView) inputs() []input {
	seconds := unit("s")
	period := func(name string, p *Probe) input {
		return scale(name+" period", &p.Period, []int{1, 2, 3, 5, 10, 15, 20, 30}, seconds)
	}
	failures := func(name string, p *Probe) input {
		return scale(name+" failures", &p.FailureThreshold, append(steps(0, 6, 1), 10, 20, 30, 60), zeroAs("off", strconv.Itoa))
	}
	return []input{
		scale("start time", &v.StartTime, steps(0, 120, 5), seconds),
		scale("hangs at", &v.HangsAt, steps(0, 225, 15), zeroAs("never", seconds)),
		scale("grace period", &v.GracePeriod, steps(5, 60, 5), seconds),
		failures("startup", &v.Startup), period("startup", &v.Startup),
		failures("liveness", &v.Liveness), period("liveness", &v.Liveness),
		scale("liveness delay", &v.Liveness.InitialDelay, steps(0, 120, 5), seconds),
		failures("readiness", &v.Readiness), period("readiness", &v.Readiness),
	}
}

func (v *probesView) draw(width, _ int) []string {
	const labelWidth = 10
	timeline := v.Timeline()
	perCell := (timelineLength-1)/(width-labelWidth) + 1
	row := func(label string, mark func(cell []Second) string) string {
		line := heading(label, labelWidth)
		for cell := range slices.Chunk(timeline, perCell) {
			line += mark(cell)
		}
		return line
	}
	tries := func(label string, p Probe, of func(Second) probeResult) string {
		if !p.exists() {
			return heading(label, labelWidth) + theme.Faint.Render("no probe")
		}
		return row(label, func(cell []Second) string {
			worst := notRun
			for _, s := range cell {
				worst = max(worst, of(s))
			}
			return resultMarks[worst]
		})
	}
	lines := []string{
		pad("", labelWidth) + axis(timelineLength/perCell, 60/perCell, func(cell int) string {
			return fmt.Sprint(cell*perCell, "s")
		}),
		row("App", func(cell []Second) string { return appMarks[cell[len(cell)-1].app] }),
		tries("Startup", v.Startup, func(s Second) probeResult { return s.startup }),
		tries("Liveness", v.Liveness, func(s Second) probeResult { return s.liveness }),
		tries("Readiness", v.Readiness, func(s Second) probeResult { return s.readiness }),
		row("Ready", func(cell []Second) string { return readyMarks[cell[len(cell)-1].Ready] }),
		row("Restarts", func(cell []Second) string {
			if slices.ContainsFunc(cell, isRestart) {
				return theme.Bad.Render("↑")
			}
			return " "
		}),
		pad("", labelWidth) + fmt.Sprintf("%s starting  %s serving  %s hung  %s back-off", appMarks[starting], appMarks[serving], appMarks[hung], appMarks[down]),
		"",
	}
	return slices.Concat(lines, v.explainStart(width), v.explainHang(timeline, width), probeSummary(timeline, width))
}

func isRestart(s Second) bool { return s.restarted }
func isKill(s Second) bool    { return s.KilledBy != "" }

// explainStart explains the container's start, ignoring any hang.
func (v *probesView) explainStart(width int) []string {
	healthy := v.ProbedPod
	healthy.HangsAt = 0
	timeline := healthy.Timeline()
	if at := slices.IndexFunc(timeline, isKill); at >= 0 {
		kill := timeline[at]
		period := v.Liveness.Period
		if kill.KilledBy == "startup" {
			period = v.Startup.Period
		}
		return wrap(bad, fmt.Sprintf("The %s probe first fails at %ds, and kills at %[2]d + %d × %d = %ds. The app needs %ds, and each restart begins again.",
			kill.KilledBy, at-(kill.Failures-1)*period, kill.Failures-1, period, at, v.StartTime), width)
	}
	ready := slices.IndexFunc(timeline, func(s Second) bool { return s.Ready })
	switch {
	case ready < v.StartTime:
		return wrap(warning, fmt.Sprintf("With no readiness probe the pod is Ready at once, %ds before it can serve.", v.StartTime), width)
	case v.Startup.exists():
		return wrap(good, fmt.Sprintf("The startup probe allows %d × %d = %ds, and the app needs %ds. Ready at %ds.",
			v.Startup.FailureThreshold, v.Startup.Period, v.Startup.FailureThreshold*v.Startup.Period, v.StartTime, ready), width)
	}
	return wrap(good, fmt.Sprintf("The app serves from %ds, before any probe gives up on it. Ready at %ds.", v.StartTime, ready), width)
}

func (v *probesView) explainHang(timeline []Second, width int) []string {
	after := timeline[v.HangsAt:]
	killed := slices.IndexFunc(after, isKill)
	switch {
	case v.HangsAt == 0:
		return nil
	case after[0].app == down:
		return wrap("  ", fmt.Sprintf("At %ds no container runs, so nothing hangs.", v.HangsAt), width)
	case killed >= 0:
		return wrap(warning, fmt.Sprintf("The hang is caught after %ds, at %s failure %d. It ignores SIGTERM, so SIGKILL comes after %[1]d + %[4]d = %ds.",
			killed, after[killed].KilledBy, after[killed].Failures, v.GracePeriod, killed+v.GracePeriod), width)
	case !v.Liveness.exists():
		return wrap(bad, "With no liveness probe the hang lasts. Readiness restarts nothing.", width)
	}
	return wrap(bad, "The hang lasts, since no probe has failed often enough by the end.", width)
}

func probeSummary(timeline []Second, width int) []string {
	var restarts, ready, failing int
	for _, s := range timeline {
		if s.restarted {
			restarts++
		}
		if s.Ready {
			ready++
		}
		if s.Ready && s.app != serving {
			failing++
		}
	}
	parts := []string{theme.Count(restarts, "restart"), fmt.Sprintf("Ready for %ds", ready)}
	if failing > 0 {
		parts = append(parts, fmt.Sprintf("and for %ds of those unable to answer", failing))
	}
	return wrap("  ", fmt.Sprintf("In %ds: %s.", len(timeline), strings.Join(parts, ", ")), width)
}
