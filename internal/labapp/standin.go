package labapp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	// visitedHeader names the stand-ins that a request has reached, on its way there and back.
	// Each calls on only once, so a request costs one call for each edge, also where services call each other in a ring.
	visitedHeader = "Visited"
	// everyone, in that header, asks only whether a stand-in answers.
	everyone = "*"

	// standInDialTimeout is short, so that a client further up sees which call failed.
	standInDialTimeout = 2 * time.Second
	standInTimeout     = 4 * time.Second
	standInPoll        = 3 * time.Second
)

// An actor is a process that plays a Role.
type actor struct {
	Role
	process   *proc.Process
	addresses []string // of its calls
}

func roleOf(p *proc.Process) (Role, error) {
	var role Role
	if err := json.Unmarshal([]byte(p.Getenv(RoleVariable)), &role); err != nil {
		return role, fmt.Errorf("environment variable %s is not set, or is damaged: %w", RoleVariable, err)
	}
	return role, nil
}

// standIn ignores its arguments, which are those of the real program.
func standIn(ctx context.Context, p *proc.Process) error {
	role, err := roleOf(p)
	if err != nil {
		return err
	}
	a := actor{Role: role, process: p}
	if err := a.readSettings(); err != nil {
		return err
	}
	stop := p.Terminated(ctx)
	if a.Once {
		return a.runOnce(stop)
	}
	for _, port := range a.Ports {
		server, err := a.listen(port)
		if err != nil {
			return err
		}
		defer server.Close()
	}
	if len(a.Ports) > 0 {
		fmt.Fprintln(p.Stdout, "routes:", strings.Join(slices.Compact(append([]string{"/"}, a.ProbePaths...)), ", "))
	}
	for _, address := range a.addresses {
		go a.monitor(stop, address)
	}
	<-stop.Done()
	return nil
}

func (a *actor) readSettings() error {
	env := settings{Process: a.process}
	for _, name := range a.Variables {
		env.required(name)
	}
	if env.err != nil {
		return env.err
	}
	for _, file := range a.Files {
		if _, err := a.process.ReadFile(file); err != nil {
			return err
		}
	}
	for _, call := range a.Calls {
		address := call.Address
		if call.Variable != "" {
			value := a.process.Getenv(call.Variable)
			host, port, ok := AddressIn(value)
			if !ok {
				return fmt.Errorf("invalid value %q for %s: want a URL or HOST[:PORT]", value, call.Variable)
			}
			address = fmt.Sprint(host, ":", cmp.Or(port, call.Port))
		}
		a.addresses = append(a.addresses, address)
	}
	return nil
}

func (a actor) runOnce(ctx context.Context) error {
	for _, address := range a.addresses {
		for {
			_, err := a.call(ctx, address, []string{everyone})
			if err == nil {
				break
			}
			fmt.Fprintln(a.process.Stderr, "error:", err)
			if !wait(ctx, upstreamPoll) {
				return errors.New("stopped before the work was done")
			}
		}
	}
	fmt.Fprintln(a.process.Stdout, "done")
	return nil
}

func (a actor) listen(port int32) (*http.Server, error) {
	address := fmt.Sprint(":", port)
	listener, err := a.process.Listen(address)
	if err != nil {
		return nil, err
	}
	if slices.Contains(a.TLSPorts, port) {
		listener, err = alsoTLS(listener)
		if err != nil {
			return nil, err
		}
	}
	fmt.Fprintln(a.process.Stdout, "listening on", address)
	return serveOn(listener, a), nil
}

// ServeHTTP passes a probe whatever its dependencies do, and only at the paths that the real app is probed at.
func (a actor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == grpcHealthPath:
		writeGRPCHealth(w, true)
	case !strings.HasPrefix(r.UserAgent(), "kube-probe/"):
		a.page(w, r)
	case slices.Contains(a.ProbePaths, r.URL.Path):
		answerOK(w, r)
	default:
		http.NotFound(w, r)
	}
}

func (a actor) page(w http.ResponseWriter, r *http.Request) {
	visited := r.Header.Values(visitedHeader)
	if !slices.Contains(visited, a.Name) && !slices.Contains(visited, everyone) {
		visited = append(visited, a.Name)
		for _, address := range a.addresses {
			var err error
			visited, err = a.call(r.Context(), address, visited)
			if err != nil {
				fmt.Fprintln(a.process.Stderr, "error:", err)
				http.Error(w, "upstream error", http.StatusBadGateway)
				return
			}
		}
	}
	w.Header()[visitedHeader] = visited
	fmt.Fprintln(w, a.Name, "is served by a stand-in")
}

// call returns the stand-ins that the request has reached by its end.
func (a actor) call(ctx context.Context, address string, visited []string) ([]string, error) {
	url := "http://" + address + "/"
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	request.Header[visitedHeader] = visited
	transport := a.process.Transport()
	transport.DialContext = func(ctx context.Context, _, address string) (net.Conn, error) {
		ctx, cancel := context.WithTimeout(ctx, standInDialTimeout)
		defer cancel()
		return a.process.Connect(ctx, address)
	}
	response, err := (&http.Client{Timeout: standInTimeout, Transport: transport}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s returned %s", url, response.Status)
	}
	return response.Header.Values(visitedHeader), nil
}

// monitor logs each failed call, and the first success after one.
func (a actor) monitor(ctx context.Context, address string) {
	connected := false
	for {
		_, err := a.call(ctx, address, []string{everyone})
		switch {
		case ctx.Err() != nil:
			return
		case err != nil:
			fmt.Fprintln(a.process.Stderr, "error:", err)
		case !connected:
			fmt.Fprintln(a.process.Stdout, "connected to", address)
		}
		connected = err == nil
		if !wait(ctx, standInPoll) {
			return
		}
	}
}

// standInProbe passes while the stand-in takes connections. It ignores its arguments, which are the real probe's command.
func standInProbe(ctx context.Context, p *proc.Process) error {
	role, err := roleOf(p)
	if err != nil || len(role.Ports) == 0 {
		return err
	}
	connection, err := p.Connect(ctx, fmt.Sprint("127.0.0.1:", role.Ports[0]))
	if err != nil {
		return err
	}
	return connection.Close()
}
