package diagnose

import (
	"testing"
	"time"

	"github.com/podschool/podschool/checkers/snapshot/snapshottest"
)

func TestANodeThatWasJustSwitchedOnGetsTimeToBoot(t *testing.T) {
	for name, c := range map[string]struct {
		ready   string
		age     time.Duration
		booting bool
	}{
		"just started":     {ready: "Unknown", age: time.Second, booting: true},
		"started long ago": {ready: "Unknown", age: time.Hour},
		"Ready already":    {ready: "True", age: time.Second},
	} {
		d := Diagnoser{Snapshot: snapshottest.Of(t, nodeWith("worker-1", c.ready, ""))}
		d.Cluster.Dir = t.TempDir()
		if err := RecordNodePower(d.Cluster.Dir, "worker-1", true, time.Now().Add(-c.age)); err != nil {
			t.Fatal(err)
		}
		if work := d.WorkUnderWay(WholeCluster); (work != "") != c.booting {
			t.Errorf("%s: the work is %q", name, work)
		}
	}
}
