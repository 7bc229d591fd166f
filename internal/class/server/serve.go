package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"github.com/podschool/podschool/internal/class/protocol"
)

// DefaultListen can be reached only from the same machine.
const DefaultListen = "127.0.0.1:" + defaultPort

const defaultPort = "7443"

// DefaultName is that of a class that was given none.
const DefaultName = "Kubernetes class"

// A Server has its port and its file, and answers once it is run.
type Server struct {
	Instructor
	Local bool // only this machine can reach it

	hashes   Hashes
	room     *Room
	lock     *flock.Flock
	listener net.Listener
}

// Start's errors are all of a kind that other options put right.
func Start(ctx context.Context, o Options) (_ *Server, err error) {
	if err := os.MkdirAll(o.Dir, 0o700); err != nil {
		return nil, err
	}
	s := &Server{lock: flock.New(filepath.Join(o.Dir, "lock"))}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	if free, err := s.lock.TryLock(); !free {
		return nil, cmp.Or(err, errors.New("this class's server is running already; for a second class, set PODSCHOOL_HOME to another folder"))
	}
	pair, err := certificate(o.Dir, o.Cert, o.Key)
	if err != nil {
		return nil, fmt.Errorf("the certificate cannot be used: %w; --cert and --key take two PEM files that belong together", err)
	}
	s.room, err = Open(ctx, o.Dir, time.Now)
	if err != nil {
		return nil, err
	}
	s.listener, err = tls.Listen("tcp", withPort(o.Listen, defaultPort), &tls.Config{Certificates: []tls.Certificate{pair}})
	if err != nil {
		return nil, fmt.Errorf("%w; give another address or port with --listen", err)
	}
	s.room.capacity = o.Hosting.Seats
	if setup := s.room.setup; o.Name != "" || setup.Name == "" {
		setup.Name = cmp.Or(o.Name, DefaultName)
		if _, err := s.room.putSetup(ctx, setup); err != nil {
			return nil, err
		}
	}
	s.hashes = o.Hosting.Hashes
	if s.room.hosted() {
		return s, nil
	}
	own, public, err := s.addresses(o.Address)
	if err != nil {
		return nil, err
	}
	s.Instructor, err = SaveInstructor(o.Dir, Instructor{Key: protocol.Key{Address: own, Pin: protocol.PinOf(pair.Leaf)}, Public: public})
	if err != nil {
		return nil, err
	}
	s.hashes = s.secrets().hashed()
	return s, o.save()
}

func withPort(address, port string) string {
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(address, port)
}

// addresses are where this machine's commands reach the server, and where learners do.
func (s *Server) addresses(given string) (own, public string, err error) {
	bound := s.Addr().(*net.TCPAddr)
	port := strconv.Itoa(bound.Port)
	own, public, s.Local = bound.String(), bound.String(), bound.IP.IsLoopback()
	if bound.IP.IsUnspecified() {
		own, public = net.JoinHostPort("127.0.0.1", port), net.JoinHostPort(outwardIP(), port)
	}
	if given != "" {
		public = withPort(given, port)
	}
	if !protocol.IsAddress(public) {
		return "", "", errors.New("give the name or the address at which learners reach this machine, as --address HOST or HOST:PORT")
	}
	return own, public, nil
}

// outwardIP is the first IPv4 address of a network that is up. It is empty if there is none.
func outwardIP() string {
	interfaces, _ := net.Interfaces() // With none, the caller asks for an address.
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && i.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP.String()
			}
		}
	}
	return ""
}

// Addr is where it listens.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Run serves until ctx ends.
func (s *Server) Run(ctx context.Context) error {
	defer s.close()
	server := &http.Server{
		Handler: s.room.routes(protocol.Code{Address: s.Public, Pin: s.Pin}, s.hashes), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: time.Minute, IdleTimeout: time.Minute,
		ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError), // Each browser fails its first handshake.
	}
	defer context.AfterFunc(ctx, func() { server.Close() })() // A client sends again what was not acknowledged.
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) close() {
	if s.listener != nil {
		s.listener.Close()
	}
	if s.room != nil {
		s.room.Close()
	}
	s.lock.Close()
}
