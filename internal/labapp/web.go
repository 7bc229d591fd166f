package labapp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	dependencyTimeout = 2 * time.Second
	maxLeakMiB        = 1024
)

var errCrash = errors.New("fatal error: crashing as told")

// A fault is what is wrong with a running web server.
type fault string

const (
	none      fault = "none"
	crash     fault = "crash"     // exits with 1
	hang      fault = "hang"      // accepts connections, and never answers
	unready   fault = "unready"   // fails /readyz
	unhealthy fault = "unhealthy" // fails everything
)

// A spell is a fault, with its end if it has one.
type spell struct {
	fault
	until time.Time
}

type webServer struct {
	*proc.Process
	spell      atomic.Pointer[spell]
	crash      context.CancelCauseFunc
	requestCPU time.Duration
}

// web serves its release and host name. docs/course-app.md lists the faults that it can have.
func web(ctx context.Context, p *proc.Process) error {
	stop, crashNow := context.WithCancelCause(p.Terminated(ctx))
	defer crashNow(nil)
	env := settings{Process: p}
	w := &webServer{Process: p, crash: crashNow, requestCPU: env.duration("CPU_PER_REQUEST", "0s")}
	w.switchTo(spell{fault: none})
	warmUp := env.duration("WARM_UP", "0s")
	for name, f := range map[string]fault{"CRASH_AFTER": crash, "HANG_AFTER": hang} {
		if after := env.duration(name, "0s"); p.Getenv(name) != "" && env.err == nil {
			defer time.AfterFunc(after, func() { w.switchTo(spell{fault: f}) }).Stop()
		}
	}
	leak, err := strconv.Atoi(cmp.Or(p.Getenv("LEAK_MIB"), "0"))
	if err != nil || leak < 0 || leak > maxLeakMiB {
		return fmt.Errorf("LEAK_MIB must be a whole number from 0 to %d", maxLeakMiB)
	} else if env.err != nil {
		return env.err
	}
	go func() {
		for leak > 0 && wait(ctx, time.Second) {
			p.Hold(leak << 20)
		}
	}()
	fmt.Fprintf(p.Stdout, "web %s is starting\n", p.Getenv("RELEASE"))
	if wait(stop, warmUp) {
		return serveUntil(ctx, stop, p, w.routes())
	} else if errors.Is(context.Cause(stop), errCrash) {
		return errCrash
	}
	return nil
}

func (w *webServer) switchTo(s spell) {
	if w.spell.Store(&s); s.fault == crash {
		w.crash(errCrash)
	}
}

func (w *webServer) fault() fault {
	if s := w.spell.Load(); s.until.IsZero() || time.Now().Before(s.until) {
		return s.fault
	}
	return none
}

func (w *webServer) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/{$}", w.answer(func(ctx context.Context) (string, error) {
		w.Compute(ctx, w.requestCPU)
		return fmt.Sprintf("web %s on %s", w.Getenv("RELEASE"), w.Identity().Hostname), w.dependency(ctx)
	}))
	mux.Handle("/healthz", w.answer(func(context.Context) (string, error) { return "ok", nil }))
	mux.Handle("/readyz", w.answer(func(ctx context.Context) (string, error) {
		if w.fault() == unready {
			return "", errors.New("not ready")
		}
		return "ok", w.dependency(ctx)
	}))
	mux.HandleFunc("POST /grpc.health.v1.Health/Check", w.grpcHealth)
	mux.HandleFunc("/fault/{name}", func(rw http.ResponseWriter, r *http.Request) {
		f := fault(r.PathValue("name"))
		if !slices.Contains([]fault{none, crash, hang, unready, unhealthy}, f) {
			http.NotFound(rw, r)
			return
		}
		next := spell{fault: f}
		if text := r.FormValue("for"); text != "" {
			length, err := time.ParseDuration(text)
			if err != nil {
				http.Error(rw, "for must be a time such as 30s", http.StatusBadRequest)
				return
			}
			next.until = time.Now().Add(length)
		}
		body := fmt.Sprintf("fault: %s\n", f)
		rw.Header().Set("Content-Length", strconv.Itoa(len(body)))
		fmt.Fprint(rw, body)
		_ = http.NewResponseController(rw).Flush() // so that the reply is out before a crash
		w.switchTo(next)
	})
	return mux
}

func (w *webServer) answer(work func(context.Context) (string, error)) http.HandlerFunc {
	return func(rw http.ResponseWriter, r *http.Request) {
		w.hangIfTold(r.Context())
		body, err := work(r.Context())
		if w.fault() == unhealthy {
			http.Error(rw, "unhealthy", http.StatusInternalServerError)
		} else if err != nil {
			http.Error(rw, err.Error(), http.StatusServiceUnavailable)
		} else {
			fmt.Fprintln(rw, body)
		}
	}
}

func (w *webServer) hangIfTold(request context.Context) {
	if w.fault() == hang {
		<-request.Done()
		panic(http.ErrAbortHandler)
	}
}

func (w *webServer) dependency(ctx context.Context) error {
	url := w.Getenv("DEPENDS_ON")
	if url == "" {
		return nil
	}
	if _, err := newClient(w.Process, dependencyTimeout).get(ctx, url); err != nil {
		return fmt.Errorf("%s fails: %w", url, err)
	}
	return nil
}

// grpcHealth writes gRPC's one health message by hand, which spares the image the whole library.
func (w *webServer) grpcHealth(rw http.ResponseWriter, r *http.Request) {
	const serving, notServing = 1, 2
	w.hangIfTold(r.Context())
	status := byte(serving)
	if w.fault() != none {
		status = notServing
	}
	rw.Header().Set("Content-Type", "application/grpc")
	rw.Header().Set(http.TrailerPrefix+"Grpc-Status", "0")
	// Not compressed, two bytes long: field 1 is the status. An error means that the client has gone.
	_, _ = rw.Write([]byte{0, 0, 0, 0, 2, 1 << 3, status})
}
