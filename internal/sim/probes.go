package sim

// All times here are in seconds.
const (
	timelineLength = 300
	firstBackOff   = 10
	maxBackOff     = 300
)

// A Probe has the timing fields of the real one. With no FailureThreshold, the container has no such probe.
type Probe struct{ InitialDelay, Period, FailureThreshold int }

func (p Probe) exists() bool { return p.FailureThreshold > 0 }

// A ProbedPod has one container. Its app exits on SIGTERM, unless it hangs.
type ProbedPod struct {
	StartTime                    int // which each container needs before it answers
	HangsAt                      int // the pod's age at which its container hangs; 0 for never
	GracePeriod                  int
	Startup, Liveness, Readiness Probe
}

type appState int

const (
	down appState = iota
	starting
	serving
	hung
)

type probeResult int

const (
	notRun probeResult = iota
	passed
	failed
)

// Second is the state of a pod during one second.
type Second struct {
	app                          appState
	startup, liveness, readiness probeResult
	Ready                        bool
	KilledBy                     string // the probe whose failure causes a SIGTERM in this second
	Failures                     int    // of that probe, in a row
	restarted                    bool
}

// Timeline returns the pod's first five minutes.
func (p ProbedPod) Timeline() []Second {
	var timeline []Second
	backOff := 0 // The first restart is immediate.
	for len(timeline) < timelineLength {
		timeline = append(timeline, p.container(len(timeline))...)
		timeline = append(timeline, make([]Second, backOff)...)
		backOff = min(max(firstBackOff, 2*backOff), maxBackOff)
	}
	return timeline[:timelineLength]
}

// container returns the life of one container, which starts when the pod is startedAt seconds old.
func (p ProbedPod) container(startedAt int) []Second {
	var life []Second
	startup := prober{Probe: p.Startup}
	liveness := prober{Probe: p.Liveness}
	readiness := prober{Probe: p.Readiness}
	var started, ready, killed bool
	end := timelineLength
	for now := startedAt; now < end; now++ {
		age := now - startedAt
		s := Second{app: p.appAt(startedAt, now), restarted: age == 0 && startedAt > 0}
		// The kubelet's timers run from the pod's start, so a container's first try comes at their next tick.
		switch {
		case killed, age == 0:
		case started:
			s.liveness = liveness.run(now, age, s.app)
		default:
			s.startup = startup.run(now, age, s.app)
		}
		if !started && (!startup.exists() || s.startup == passed) {
			started = true
			readiness.since = now // The kubelet asks for readiness at once.
		}
		if started {
			s.readiness = readiness.run(now, age, s.app)
			ready = !readiness.exists() || s.readiness == passed || (ready && !readiness.atThreshold())
		}
		if s.startup == failed && startup.atThreshold() {
			s.KilledBy = "startup"
			s.Failures = startup.failures
		} else if s.liveness == failed && liveness.atThreshold() {
			s.KilledBy = "liveness"
			s.Failures = liveness.failures
		}
		if s.KilledBy != "" {
			killed = true
			end = now
			if s.app == hung {
				end += p.GracePeriod
			}
		}
		s.Ready = ready
		life = append(life, s)
	}
	return life
}

func (p ProbedPod) appAt(startedAt, now int) appState {
	switch {
	case p.HangsAt > 0 && startedAt <= p.HangsAt && p.HangsAt <= now:
		return hung
	case now-startedAt < p.StartTime:
		return starting
	}
	return serving
}

// A prober runs one probe for one container.
type prober struct {
	Probe
	since    int // when its timer was set
	failures int // in a row
}

func (p *prober) atThreshold() bool { return p.failures >= p.FailureThreshold }

func (p *prober) run(now, age int, app appState) probeResult {
	switch {
	case !p.exists() || (now-p.since)%p.Period != 0 || age < p.InitialDelay:
		return notRun
	case app == serving:
		p.failures = 0
		return passed
	}
	p.failures++
	return failed
}
