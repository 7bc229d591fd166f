package kind

import (
	"context"
	"errors"
	"log"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

var appCache string

func TestMain(m *testing.M) {
	Main() // A test's tunnel is this program again.
	var err error
	appCache, err = os.MkdirTemp("", "podschool-kind-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(appCache)
	m.Run()
}

// cacheWithApp returns a cache that has the course app, which is compiled once for all tests.
func cacheWithApp(t *testing.T) string {
	t.Helper()
	path := os.Getenv("PATH")
	t.Setenv("PATH", realPath)
	defer t.Setenv("PATH", path)
	if _, err := (provider{Options{CacheDir: appCache}}).courseApp(context.Background(), "amd64", quiet); err != nil {
		t.Fatal(err)
	}
	return appCache
}

func expectEnded(t *testing.T, pidFile string) {
	t.Helper()
	text, err := os.ReadFile(pidFile)
	if err != nil {
		t.Fatal(err)
	}
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	if err := syscall.Kill(pid, 0); !errors.Is(err, syscall.ESRCH) {
		t.Errorf("the engine's command runs on: %v", err)
	}
}
