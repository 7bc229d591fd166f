package gateway

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A fakeHall's seats show their number and size, and repeat lines until one is "quit".
type fakeSeats struct {
	sync.Mutex
	volumes, running map[int]bool
	stuck            bool
	isolation        error
}

func (h *fakeSeats) Start(ctx context.Context, seat int, say func(string)) error {
	h.Lock()
	h.volumes[seat], h.running[seat] = true, true
	stuck := h.stuck
	h.Unlock()
	if stuck {
		say("Waiting")
		<-ctx.Done()
	}
	return ctx.Err()
}

func (h *fakeSeats) Run(ctx context.Context, seat int, _ []string, streams remotecommand.StreamOptions) error {
	if !streams.Tty {
		return nil
	}
	fmt.Fprintf(streams.Stdout, "screen %d %v\n", seat, *streams.TerminalSizeQueue.Next())
	quit := make(chan struct{})
	go func() {
		defer close(quit)
		for lines := bufio.NewScanner(streams.Stdin); lines.Scan() && lines.Text() != "quit"; {
			fmt.Fprintf(streams.Stdout, "heard %s\n", lines.Text())
		}
	}()
	select {
	case <-quit:
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (h *fakeSeats) Request(ctx context.Context, seat int) error { return h.Start(ctx, seat, nil) }

func (h *fakeSeats) CheckIsolation(context.Context, int) error {
	h.Lock()
	defer h.Unlock()
	return h.isolation
}

func (h *fakeSeats) Health(_ context.Context, seat int) protocol.SeatHealth {
	return protocol.SeatHealth{Seat: seat, Ready: true}
}

func (h *fakeSeats) Stop(_ context.Context, seat int) error {
	h.Lock()
	defer h.Unlock()
	delete(h.running, seat)
	return nil
}

func (h *fakeSeats) Erase(_ context.Context, seat int) error {
	h.Lock()
	defer h.Unlock()
	delete(h.running, seat)
	delete(h.volumes, seat)
	return nil
}

func (h *fakeSeats) List(context.Context) (all, running []int, err error) {
	h.Lock()
	defer h.Unlock()
	return slices.Sorted(maps.Keys(h.volumes)), slices.Sorted(maps.Keys(h.running)), nil
}

// A testClass is a real class server and a real gateway on loopback, with two seats.
type testClass struct {
	*Gateway
	t          *testing.T
	seats      *fakeSeats
	address    string
	instructor server.Instructor
	teacher    *protocol.Client
}

func newKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
}

func newTestClass(t *testing.T) *testClass {
	dir, certificate := t.TempDir(), must(server.NewCertificate())
	file := filepath.Join(dir, "certificate.pem")
	if err := os.WriteFile(file, certificate, 0o600); err != nil {
		t.Fatal(err)
	}
	s := &testClass{t: t, seats: &fakeSeats{volumes: map[int]bool{}, running: map[int]bool{}}}
	s.instructor.Token, s.instructor.Pin = "the instructor's", protocol.PinOf(must(tls.X509KeyPair(certificate, certificate)).Leaf)
	srv := must(server.Start(t.Context(), server.Options{Dir: dir, Name: "March", Listen: "127.0.0.1:0", Cert: file, Key: file, Hosting: s.instructor.Hosting(2, "gateway")}))
	s.instructor.Address = srv.Addr().String()
	s.teacher = protocol.Dial(s.instructor.Key)
	hostKey := pem.EncodeToMemory(must(ssh.MarshalPrivateKey(newKey(), "")))
	s.Gateway = &Gateway{Settings: Settings{HostKey: string(hostKey), Token: "gateway", Pin: s.instructor.Pin, Seats: 2, Idle: time.Hour}, SeatManager: s.seats, Class: s.instructor.Address, KeepAlive: 50 * time.Millisecond}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	s.address = listener.Addr().String()
	var running sync.WaitGroup
	for _, run := range []func() error{func() error { return srv.Run(t.Context()) }, func() error { return s.Serve(t.Context(), listener) }} {
		running.Go(func() {
			if err := run(); err != nil {
				t.Error(err)
			}
		})
	}
	t.Cleanup(running.Wait)
	return s
}

func (s *testClass) connect(auth ssh.AuthMethod) (*ssh.Client, error) {
	host := must(ssh.ParsePrivateKey([]byte(s.HostKey))).PublicKey()
	client, err := ssh.Dial("tcp", s.address, &ssh.ClientConfig{User: "root", Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.FixedHostKey(host)})
	if err == nil {
		s.t.Cleanup(func() { client.Close() })
	}
	return client, err
}

func withKey(key ed25519.PrivateKey) ssh.AuthMethod {
	return ssh.PublicKeys(must(ssh.NewSignerFromKey(key)))
}

type visit struct {
	*ssh.Session
	t        *testing.T
	client   *ssh.Client
	keyboard io.Writer

	mu     sync.Mutex
	output string
}

func (s *testClass) visit(key ed25519.PrivateKey) *visit {
	v := &visit{t: s.t, client: must(s.connect(withKey(key)))}
	v.Session = must(v.client.NewSession())
	v.keyboard, v.Stdout = must(v.StdinPipe()), v
	if v.RequestPty("xterm", 70_000, 100, nil) != nil || v.Shell() != nil {
		s.t.Fatal("the gateway gave no terminal")
	}
	return v
}

func (v *visit) Write(output []byte) (int, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.output += string(output)
	return len(output), nil
}

// press types keys, and waits for a text that has not been waited for yet. The gateway's lines are joined.
func (v *visit) press(keys, text string) {
	v.t.Helper()
	_, _ = io.WriteString(v.keyboard, keys) // The visit may have ended, with the text.
	ctx, cancel := await.Within(v.t.Context(), time.Minute)
	defer cancel()
	if err := await.Success(ctx, func() error {
		v.mu.Lock()
		defer v.mu.Unlock()
		_, rest, found := strings.Cut(strings.ReplaceAll(v.output, "\r\n", " "), text)
		if !found {
			return fmt.Errorf("%q is not in %q", text, v.output)
		}
		v.output = rest
		return nil
	}); err != nil {
		v.t.Fatal(err)
	}
}

func (s *testClass) agree(key ed25519.PrivateKey) *visit {
	v := s.visit(key)
	v.press("", "Join code: ")
	v.press(strings.ToUpper(s.instructor.Code().Short())+"\r", "can watch your screen")
	v.press("y\r", "Your name: ")
	return v
}

func (s *testClass) join(key ed25519.PrivateKey, name string, seat int) *visit {
	v := s.agree(key)
	v.press(name+"\r", fmt.Sprint("screen ", seat))
	return v
}
