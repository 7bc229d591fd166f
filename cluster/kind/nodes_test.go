package kind

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// clusterOn returns the folder of a cluster that was made on the engine.
func clusterOn(t *testing.T, e engine) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(engineFile(dir), []byte(e), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestALabRunsWhileItsControlPlaneDoes(t *testing.T) {
	// As in a real engine, a stopped container is listed only by --all.
	const ps = `for node in control-plane worker; do
			case "$*" in *role=*) case "$*" in *role=$node*) ;; *) continue;; esac;; esac
			case "$* $RUNNING" in *--all*|*is-$node*) echo $node;; esac
		done`
	for running, want := range map[string]bool{"is-control-plane is-worker": true, "is-control-plane": true, "is-worker": false, "": false} {
		t.Run(running, func(t *testing.T) {
			t.Setenv("RUNNING", running)
			got, err := fakeEngine(t, docker, ps).Exists(t.Context(), clusterOn(t, docker))
			if got != want || err != nil {
				t.Errorf("got %t, %v", got, err)
			}
		})
	}
}

func TestDeleteRemovesPodmansVolumesEvenWithoutTheirContainers(t *testing.T) {
	dir, volumes := clusterOn(t, podman), t.TempDir()
	// Each volume is a file that is named after its label.
	const others = "podschool-0000000000-worker"
	name := clusterName(dir)
	for _, label := range []string{name + "-control-plane", name + "-worker", name + "-worker3", others} {
		if err := os.WriteFile(filepath.Join(volumes, label), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := fakeEngine(t, podman, fmt.Sprintf(`PATH='%s'; cd '%s'
		case "$1 $2" in
		"volume ls") ls "${5#label=}" 2>/dev/null; exit 0;;
		"volume rm") rm "$4";;
		esac`, realPath, volumes))
	err := p.Delete(t.Context(), dir)
	left, _ := os.ReadDir(volumes)
	if err != nil || len(left) != 1 || left[0].Name() != others {
		t.Errorf("left %v, %v", left, err)
	}
}
