package labapp

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"
)

// drainTime is how long web serves on after SIGTERM. The signal races the
// removal of the pod's endpoint, so stopping at once would drop requests.
const drainTime = 5 * time.Second

// web serves its release and host name on PORT, once WARM_UP has passed.
func web(ctx context.Context, p Process) error {
	warmUp, err := time.ParseDuration(cmp.Or(p.getenv("WARM_UP"), "0s"))
	if err != nil {
		return fmt.Errorf("WARM_UP: %w", err)
	}
	release := p.getenv("RELEASE")
	fmt.Fprintf(p.Stdout, "web %s is starting\n", release)
	if !p.pause(ctx, warmUp) {
		return nil
	}
	address := ":" + cmp.Or(p.getenv("PORT"), "8080")
	listener, err := p.Network.Listen(address)
	if err != nil {
		return err
	}
	server := &http.Server{
		ReadHeaderTimeout: time.Minute,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch r.URL.Path {
			case "/":
				fmt.Fprintf(w, "web %s on %s\n", release, p.Hostname)
			case "/healthz":
				fmt.Fprintln(w, "ok")
			default:
				http.NotFound(w, r)
			}
		}),
	}
	defer server.Close()
	go server.Serve(listener) //nolint:errcheck // It ends only with Close.
	fmt.Fprintf(p.Stdout, "listening on %s\n", address)

	p.pause(ctx, forever)
	fmt.Fprintf(p.Stdout, "got SIGTERM; serving for %s more\n", drainTime)
	select {
	case <-ctx.Done():
	case <-time.After(drainTime):
	}
	return server.Shutdown(ctx)
}
