package sim

// All times here are in seconds.
const (
	timelineLength           = 300
	firstBackOff, maxBackOff = 10, 300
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

type try int

const (
	untried try = iota
	passed
	failed
)

// A Second is one of a pod's life.
type Second struct {
	app                          appState
	startup, liveness, readiness try
	Ready                        bool
	KilledBy                     string // the probe that has the container sent SIGTERM now
	Failures                     int    // of that probe, in a row
	restarted                    bool
}

// Timeline is the pod's first five minutes.
func (p ProbedPod) Timeline() (timeline []Second) {
	for backOff := 0; len(timeline) < timelineLength; backOff = min(max(firstBackOff, 2*backOff), maxBackOff) {
		timeline = append(timeline, p.container(len(timeline))...)
		timeline = append(timeline, make([]Second, backOff)...)
	}
	return timeline[:timelineLength]
}

// container is the life of one that starts at some age of the pod.
func (p ProbedPod) container(born int) (life []Second) {
	startup, liveness, readiness := prober{Probe: p.Startup}, prober{Probe: p.Liveness}, prober{Probe: p.Readiness}
	var started, ready, killed bool
	for now, end := born, timelineLength; now < end; now++ {
		age := now - born
		s := Second{app: p.appAt(born, now), restarted: age == 0 && born > 0}
		// The kubelet's timers run from the pod's start, so a container's first try comes at their next tick.
		switch {
		case killed, age == 0:
		case started:
			s.liveness = liveness.try(now, age, s.app)
		default:
			s.startup = startup.try(now, age, s.app)
		}
		if !started && (!startup.exists() || s.startup == passed) {
			started, readiness.since = true, now // The kubelet asks for readiness at once.
		}
		if started {
			s.readiness = readiness.try(now, age, s.app)
			ready = !readiness.exists() || s.readiness == passed || ready && !readiness.gaveUp()
		}
		if s.startup == failed && startup.gaveUp() {
			s.KilledBy, s.Failures = "startup", startup.failures
		} else if s.liveness == failed && liveness.gaveUp() {
			s.KilledBy, s.Failures = "liveness", liveness.failures
		}
		if s.KilledBy != "" {
			killed, end = true, now
			if s.app == hung {
				end += p.GracePeriod
			}
		}
		s.Ready = ready
		life = append(life, s)
	}
	return life
}

func (p ProbedPod) appAt(born, now int) appState {
	switch {
	case p.HangsAt > 0 && born <= p.HangsAt && p.HangsAt <= now:
		return hung
	case now-born < p.StartTime:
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

func (p *prober) gaveUp() bool { return p.failures >= p.FailureThreshold }

func (p *prober) try(now, age int, app appState) try {
	switch {
	case !p.exists() || (now-p.since)%p.Period != 0 || age < p.InitialDelay:
		return untried
	case app == serving:
		p.failures = 0
		return passed
	}
	p.failures++
	return failed
}
