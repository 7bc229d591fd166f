//go:build kind

package embedded_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/embedded"
	"github.com/podschool/podschool/cluster/kind"
)

func TestMain(m *testing.M) {
	embedded.Main()
	m.Run()
}

// BenchmarkThreeWorkers times each cluster, in turns, from nothing to four Ready nodes.
func BenchmarkThreeWorkers(b *testing.B) {
	onKind := kind.New(kind.Options{NodeImage: os.Getenv("PODSCHOOL_NODE_IMAGE"), CacheDir: b.TempDir()})
	if err := onKind.Prepare(b.Context(), func(string) {}); err != nil {
		b.Fatal(err)
	}
	var kindTimes, embeddedTimes []float64
	for b.Loop() {
		kindTimes = append(kindTimes, secondsToReady(b, onKind))
		embeddedTimes = append(embeddedTimes, secondsToReady(b, embedded.New()))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(kindTimes), "kind-s")
	b.ReportMetric(median(embeddedTimes), "embedded-s")
	b.ReportMetric(median(embeddedTimes)/median(kindTimes), "embedded/kind")
}

func secondsToReady(b *testing.B, provider cluster.Provider) float64 {
	dir := filepath.Join(b.TempDir(), "cluster")
	defer remove(b, provider, dir)
	began := time.Now()
	create(b, provider, dir)
	return time.Since(began).Seconds()
}

func create(b *testing.B, provider cluster.Provider, dir string) {
	if err := provider.Create(b.Context(), cluster.Spec{Dir: dir, Workers: 3, Progress: func(string) {}}); err != nil {
		b.Fatal(err)
	}
}

func remove(b *testing.B, provider cluster.Provider, dir string) {
	if err := provider.Delete(context.Background(), dir); err != nil {
		b.Error(err)
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
