package school

import (
	"context"
	"os"
	"slices"
	"testing"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
)

// An earlier podschool wrote both sides. The learner had one reading acknowledged, and one still queued.
func TestAClassThatWasJoinedInFormat1GoesOn(t *testing.T) {
	const fixture = "../class/server/testdata/v1"
	s, served := openSchool(t), t.TempDir()
	for to, from := range map[string]string{served: fixture, s.classPath(): fixture + "/joined-class"} {
		if err := os.CopyFS(to, os.DirFS(from)); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(queued int) {
		t.Helper()
		m := s.Membership()
		if m.Seat != 5 || m.Learner != "Lovelace, Ada" || m.Queued != queued || !slices.Equal(m.Done, []string{"labels", "dns"}) {
			t.Errorf("got %+v", m)
		}
	}
	expect(1)

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	srv, err := server.Start(ctx, server.Options{Dir: served, Listen: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- srv.Run(ctx) }()
	// The fixture has neither the server's port nor its private key.
	key, err := s.classKey()
	if err != nil {
		t.Fatal(err)
	}
	key = protocol.Key{Address: srv.Public, Pin: srv.Pin, Token: key.Token}
	if err := writeJSON(s.classPath(keyFile), storedKey{membershipFormat, key}); err != nil {
		t.Fatal(err)
	}
	if err := s.Sync(ctx); err != nil {
		t.Error(err)
	}
	expect(0)
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
