package diagnose

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/podschool/podschool/checkers/snapshot"
)

// RecordNodePower notes that the learner has switched a node of the cluster in dir off or on.
// The audit log does not show that, and the grader must tell it from a node that failed by itself.
// The time of a cut is kept also once the node runs again, since it may explain lost requests.
func RecordNodePower(dir, node string, on bool, at time.Time) error {
	if on {
		if err := os.WriteFile(startedNodeFile(dir, node), []byte(at.Format(time.RFC3339)), 0o600); err != nil {
			return err
		}
		return os.RemoveAll(stoppedNodeFile(dir, node))
	}
	cut := fmt.Sprint(powerCutPrefix, at.UnixMilli(), "-", node)
	if err := os.WriteFile(filepath.Join(dir, cut), nil, 0o600); err != nil {
		return err
	}
	return os.WriteFile(stoppedNodeFile(dir, node), nil, 0o600)
}

func stoppedNodeFile(dir, node string) string { return filepath.Join(dir, "stopped-"+node) }

func startedNodeFile(dir, node string) string { return filepath.Join(dir, "started-"+node) }

// isBooting is true of a node that the learner has just switched on, and that is not Ready yet.
func (d *Diagnoser) isBooting(node snapshot.Object) bool {
	if !d.HasCluster() || node.IsReady() || d.isStopped(node) {
		return false
	}
	text, _ := os.ReadFile(startedNodeFile(d.Cluster.Dir, node.GetName())) // Most nodes were never started by hand.
	started, err := time.Parse(time.RFC3339, string(text))
	return err == nil && time.Since(started) < machineSettleTime
}

// nodeChange names something that happened to a node too lately to have had its effect, if there is any.
// A machine that boots may not answer yet, so an inspection would miss that.
func (d *Diagnoser) nodeChange() string {
	if booting := filter(d.List(snapshot.Nodes, ""), d.isBooting); len(booting) > 0 {
		return booting[0].String() + " is booting"
	}
	return d.machines().Change()
}

// A PowerCut is a moment at which the learner switched a node off.
type PowerCut struct {
	Node string
	At   time.Time
}

const powerCutPrefix = "power-cut-"

// LastPowerCut is the latest one before a time, or the zero value.
func LastPowerCut(dir string, before time.Time) PowerCut {
	var last PowerCut
	entries, _ := os.ReadDir(dir) // A folder that cannot be read has no evidence.
	for _, entry := range entries {
		rest, isCut := strings.CutPrefix(entry.Name(), powerCutPrefix)
		stamp, node, _ := strings.Cut(rest, "-")
		millis, err := strconv.ParseInt(stamp, 10, 64)
		at := time.UnixMilli(millis)
		if isCut && err == nil && at.Before(before) && at.After(last.At) {
			last = PowerCut{Node: node, At: at}
		}
	}
	return last
}
