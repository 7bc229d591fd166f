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

// DefaultName is the name of a class that was not given one.
const DefaultName = "Kubernetes class"

// Server is a class server that holds its port and its database. It answers requests once Run is called.
type Server struct {
	Instructor
	Local bool // only this machine can reach it

	hashes   Hashes
	store    *store
	lock     *flock.Flock
	listener net.Listener
}

// Start opens the class's database and starts listening. Its errors tell the instructor which option to change.
func Start(ctx context.Context, o Options) (*Server, error) {
	if err := os.MkdirAll(o.Dir, 0o700); err != nil {
		return nil, err
	}
	s := &Server{lock: flock.New(filepath.Join(o.Dir, "lock"))}
	if err := s.open(ctx, o); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *Server) open(ctx context.Context, o Options) error {
	locked, err := s.lock.TryLock()
	if err != nil {
		return err
	}
	if !locked {
		return errors.New("this class's server is running already; for a second class, set PODSCHOOL_HOME to another folder")
	}
	pair, err := certificate(o.Dir, o.Cert, o.Key)
	if err != nil {
		return fmt.Errorf("the certificate cannot be used: %w; --cert and --key take two PEM files that belong together", err)
	}
	s.store, err = openStore(ctx, o.Dir, time.Now)
	if err != nil {
		return err
	}
	s.listener, err = tls.Listen("tcp", withPort(o.Listen, defaultPort), &tls.Config{Certificates: []tls.Certificate{pair}})
	if err != nil {
		return fmt.Errorf("%w; give another address or port with --listen", err)
	}
	s.Local = s.Addr().(*net.TCPAddr).IP.IsLoopback()
	s.store.capacity = o.Hosting.Seats
	if setup := s.store.setup; o.Name != "" || setup.Name == "" {
		setup.Name = cmp.Or(o.Name, DefaultName)
		if _, err := s.store.putSetup(ctx, setup); err != nil {
			return err
		}
	}
	if s.store.hosted() {
		s.hashes = o.Hosting.Hashes
		return nil
	}
	own, public, err := s.addresses(o.Address)
	if err != nil {
		return err
	}
	key := protocol.Key{Address: own, Pin: protocol.PinOf(pair.Leaf)}
	s.Instructor, err = SaveInstructor(o.Dir, Instructor{Key: key, Public: public})
	if err != nil {
		return err
	}
	s.hashes = s.secrets().hashed()
	return o.save()
}

func withPort(address, port string) string {
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(address, port)
}

// addresses returns the address that this machine's commands use, and the one that learners use.
func (s *Server) addresses(given string) (own, public string, err error) {
	bound := s.Addr().(*net.TCPAddr)
	port := strconv.Itoa(bound.Port)
	own = bound.String()
	public = bound.String()
	if bound.IP.IsUnspecified() {
		own = net.JoinHostPort("127.0.0.1", port)
		public = net.JoinHostPort(externalIP(), port)
	}
	if given != "" {
		public = withPort(given, port)
	}
	if !protocol.IsAddress(public) {
		return "", "", errors.New("give the name or the address at which learners reach this machine, as --address HOST or HOST:PORT")
	}
	return own, public, nil
}

// externalIP returns the first non-local IPv4 address of a running interface, or "" if there is none.
func externalIP() string {
	interfaces, _ := net.Interfaces() // On failure, the caller asks for --address.
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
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
		Handler:           s.store.routes(protocol.Code{Address: s.Public, Pin: s.Pin}, s.hashes),
		MaxHeaderBytes:    16 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      time.Minute,
		IdleTimeout:       time.Minute,
		ErrorLog:          slog.NewLogLogger(slog.DiscardHandler, slog.LevelError), // Each browser fails its first handshake.
	}
	// A graceful shutdown is not needed: clients resend whatever was not acknowledged.
	stop := context.AfterFunc(ctx, func() { server.Close() })
	defer stop()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) close() {
	if s.listener != nil {
		s.listener.Close()
	}
	if s.store != nil {
		s.store.Close()
	}
	s.lock.Close()
}
