package cri

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/time/rate"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
)

func TestALogTakesNoMoreThanItsRateAllows(t *testing.T) {
	ctx, kill := context.WithCancel(t.Context())
	defer kill()
	log := newLogFile(ctx, filepath.Join(t.TempDir(), "0.log"))
	log.limit = rate.NewLimiter(0, logBurst) // as if no time passed
	if err := log.reopen(); err != nil {
		t.Fatal(err)
	}
	defer log.close()
	ended := make(chan error)
	go func() { ended <- log.write(api.Stdout, []byte(strings.Repeat("x", 4*logBurst))) }()
	for log.limit.Tokens() > maxEntry+100 {
		runtime.Gosched()
	}
	kill()
	if err := <-ended; err == nil {
		t.Error("four times the burst was written")
	}
	text, _ := os.ReadFile(log.path)
	first, _, _ := strings.Cut(string(text), "\n")
	if len(text) > logBurst+2*maxEntry || !strings.HasSuffix(first, " stdout P "+strings.Repeat("x", maxEntry)) {
		t.Errorf("the log has %d bytes, and its first entry %d", len(text), len(first))
	}
}
