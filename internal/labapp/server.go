package labapp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const defaultPort = "8080"

// A fatalError is a reason to stop that ends a server at once, and with a failure.
type fatalError struct{ error }

// settings reads a program's environment, and collects what is wrong with it.
type settings struct {
	*proc.Process
	err error
}

func (s *settings) duration(name, fallback string) time.Duration {
	d, err := time.ParseDuration(cmp.Or(s.Getenv(name), fallback))
	if err != nil || d < 0 {
		s.err = errors.Join(s.err, fmt.Errorf("%s is %q, and must be a time such as 5s", name, s.Getenv(name)))
	}
	return d
}

func (s *settings) number(name string, most int) int {
	n, err := strconv.Atoi(cmp.Or(s.Getenv(name), "0"))
	if err != nil || n < 0 || n > most {
		s.err = errors.Join(s.err, fmt.Errorf("%s must be a whole number from 0 to %d", name, most))
	}
	return n
}

func (s *settings) required(name string) string {
	value := s.Getenv(name)
	if value == "" {
		s.err = errors.Join(s.err, fmt.Errorf("environment variable %s is not set", name))
	}
	return value
}

// address is where to listen, with the port in the given variable.
func (s *settings) address(portVariable string) string {
	port := cmp.Or(s.Getenv(portVariable), defaultPort)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		s.err = errors.Join(s.err, fmt.Errorf("invalid value %q for %s: want a port number", port, portVariable))
	}
	return net.JoinHostPort(s.Getenv("LISTEN_HOST"), port)
}

// Serve answers HTTP/1 and cleartext HTTP/2 on an address, until the server is closed.
func Serve(p *proc.Process, address string, handler http.Handler) (*http.Server, error) {
	listener, err := p.Listen(address)
	if err != nil {
		return nil, err
	}
	return serveOn(listener, handler), nil
}

func serveOn(listener net.Listener, handler http.Handler) *http.Server {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: time.Minute,
		Protocols:         &http.Protocols{},
		ErrorLog:          log.New(io.Discard, "", 0),
	}
	server.ConnContext = func(ctx context.Context, _ net.Conn) context.Context {
		return context.WithValue(ctx, openedAt{}, time.Now())
	}
	server.Protocols.SetHTTP1(true)
	server.Protocols.SetUnencryptedHTTP2(true)
	go server.Serve(listener) //nolint:errcheck // It ends only with the server or the process.
	return server
}

func answerOK(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") }

// port is where the course's servers listen.
func port(p *proc.Process) string { return cmp.Or(p.Getenv("PORT"), defaultPort) }

type openedAt struct{}

// closingAfter closes a connection after a reply, once it is older than age. Zero means never.
func closingAfter(age time.Duration, handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if age > 0 && time.Since(r.Context().Value(openedAt{}).(time.Time)) > age {
			w.Header().Set("Connection", "close")
		}
		handler.ServeHTTP(w, r)
	})
}

// serveUntil serves on PORT until stop ends, and then for DRAIN. The signal races the
// removal of the pod's endpoint, so stopping at once would drop requests.
func serveUntil(ctx, stop context.Context, p *proc.Process, handler http.Handler) error {
	return serveAt(ctx, stop, p, net.JoinHostPort(p.Getenv("LISTEN_HOST"), port(p)), handler)
}

func serveAt(ctx, stop context.Context, p *proc.Process, address string, handler http.Handler) error {
	env := settings{Process: p}
	drain := env.duration("DRAIN", "5s")
	handler = closingAfter(env.duration("MAX_CONNECTION_AGE", "0s"), handler)
	if env.err != nil {
		return env.err
	}
	server, err := Serve(p, address, handler)
	if err != nil {
		return err
	}
	defer server.Close()
	fmt.Fprintf(p.Stdout, "listening on %s\n", address)
	<-stop.Done()
	if fatal, ok := errors.AsType[fatalError](context.Cause(stop)); ok {
		return fatal
	}
	if drain == 0 {
		fmt.Fprintln(p.Stdout, "got SIGTERM; stopping at once")
		return nil
	}
	fmt.Fprintf(p.Stdout, "got SIGTERM; serving for %s more\n", drain)
	wait(ctx, drain)
	return server.Shutdown(ctx)
}
