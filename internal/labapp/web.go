package labapp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	dependencyTimeout = 2 * time.Second
	slowDelay         = time.Second
	maxMiB            = 4096
)

var errCrash = fatalError{errors.New("fatal error: crashing as told")}

// A fault is what is wrong with a running web server.
type fault string

const (
	none      fault = "none"
	crash     fault = "crash"     // exits with 1
	hang      fault = "hang"      // accepts connections, and never answers
	unready   fault = "unready"   // fails /readyz
	unhealthy fault = "unhealthy" // fails everything
	broken    fault = "broken"    // fails /, and passes its probes
	slow      fault = "slow"      // waits before each answer, and uses no CPU for that
)

var faults = []fault{none, crash, hang, unready, unhealthy, broken, slow}

// A timedFault is a fault, with its end if it has one.
type timedFault struct {
	fault
	until time.Time
}

type webServer struct {
	*proc.Process
	current    atomic.Pointer[timedFault]
	crash      context.CancelCauseFunc
	requestCPU time.Duration
	served     atomic.Int64 // requests for /
}

// web serves its release and host name. docs/course-app.md lists the faults that it can have.
func web(ctx context.Context, p *proc.Process) error {
	stop, crashNow := context.WithCancelCause(p.Terminated(ctx))
	defer crashNow(nil)
	env := settings{Process: p}
	w := &webServer{Process: p, crash: crashNow, requestCPU: env.duration("CPU_PER_REQUEST", "0s")}
	w.switchTo(timedFault{fault: fault(cmp.Or(p.Getenv("FAULT"), string(none)))})
	if !slices.Contains(faults, w.fault()) {
		return fmt.Errorf("FAULT must be one of %s", faults)
	}
	warmUp := env.duration("WARM_UP", "0s")
	for name, f := range map[string]fault{"CRASH_AFTER": crash, "HANG_AFTER": hang} {
		after := env.duration(name, "0s")
		if p.Getenv(name) != "" && env.err == nil {
			timer := time.AfterFunc(after, func() { w.switchTo(timedFault{fault: f}) })
			defer timer.Stop()
		}
	}
	leak := env.number("LEAK_MIB", maxMiB)
	cache := env.number("CACHE_MIB", maxMiB)
	if env.err != nil {
		return env.err
	}
	go func() {
		for leak > 0 && wait(ctx, time.Second) {
			p.Hold(leak << 20)
		}
	}()
	fmt.Fprintf(p.Stdout, "web %s is starting\n", p.Getenv("RELEASE"))
	if cache > 0 {
		fmt.Fprintf(p.Stdout, "filling a cache of %d MiB\n", cache)
		p.Hold(cache << 20)
	}
	warmedUp := wait(stop, warmUp)
	if warmedUp {
		return serveUntil(ctx, stop, p, w.routes())
	}
	if errors.Is(context.Cause(stop), errCrash) {
		return errCrash
	}
	return nil
}

func (w *webServer) switchTo(s timedFault) {
	w.current.Store(&s)
	if s.fault == crash {
		w.crash(errCrash)
	}
}

func (w *webServer) fault() fault {
	if s := w.current.Load(); s.until.IsZero() || time.Now().Before(s.until) {
		return s.fault
	}
	return none
}

func (w *webServer) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/{$}", w.answer(func(ctx context.Context) (string, error) {
		w.served.Add(1)
		w.Compute(ctx, w.requestCPU)
		page := fmt.Sprintf("web %s on %s", w.Getenv("RELEASE"), w.Identity().Hostname)
		banner, bannerErr := w.banner()
		renderErr := w.render()
		dependencyErr := w.dependency(ctx)
		return strings.TrimSpace(page + "\n" + banner), cmp.Or(bannerErr, renderErr, dependencyErr)
	}))
	mux.HandleFunc("/served", func(rw http.ResponseWriter, _ *http.Request) { fmt.Fprintln(rw, w.served.Load()) })
	mux.Handle("/healthz", w.answer(func(context.Context) (string, error) { return "ok", nil }))
	mux.Handle("/readyz", w.answer(func(ctx context.Context) (string, error) {
		if w.fault() == unready {
			return "", errors.New("not ready")
		}
		return "ok", w.dependency(ctx)
	}))
	mux.HandleFunc("POST "+grpcHealthPath, w.grpcHealth)
	mux.HandleFunc("/fault/{name}", w.setFault)
	return mux
}

func (w *webServer) setFault(rw http.ResponseWriter, r *http.Request) {
	f := fault(r.PathValue("name"))
	if !slices.Contains(faults, f) {
		http.NotFound(rw, r)
		return
	}
	next := timedFault{fault: f}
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
}

func (w *webServer) answer(work func(context.Context) (string, error)) http.HandlerFunc {
	return func(rw http.ResponseWriter, r *http.Request) {
		w.hangIfFaulty(r.Context())
		if w.fault() == slow {
			wait(r.Context(), slowDelay)
		}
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

func (w *webServer) hangIfFaulty(request context.Context) {
	if w.fault() == hang {
		<-request.Done()
		panic(http.ErrAbortHandler)
	}
}

// banner reads its file for each page, as an app that reloads its settings does.
func (w *webServer) banner() (string, error) {
	name := w.Getenv("BANNER_FILE")
	if name == "" {
		return w.Getenv("BANNER"), nil
	}
	text, err := w.ReadFile(name)
	if err != nil {
		fmt.Fprintln(w.Stderr, "GET /:", err)
	}
	return string(text), err
}

// render is the part of a page that no probe tries.
func (w *webServer) render() error {
	var err error
	if w.fault() == broken {
		err = errors.New("no template for the front page")
	}
	for dir := range strings.SplitSeq(w.Getenv("WRITES_TO"), ",") {
		if dir != "" && err == nil {
			err = w.WriteFile(path.Join(dir, "page.tmp"), []byte(time.Now().String()))
		}
	}
	if err != nil {
		fmt.Fprintln(w.Stderr, "GET /:", err)
	}
	return err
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
