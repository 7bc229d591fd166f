package audit

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/podschool/podschool/checkers/snapshot"
)

// A fakeServer has an audit log, to which it adds each mark.
type fakeServer struct {
	cluster *snapshot.Cluster
	log     []byte
	served  int // how many of its bytes have been opened
}

func newFakeServer(t *testing.T) *fakeServer {
	client := fake.NewSimpleClientset()
	s := &fakeServer{cluster: &snapshot.Cluster{Dir: t.TempDir(), Client: client}, log: auditLog(nil)}
	client.PrependReactor("delete", "configmaps", func(action clienttesting.Action) (bool, runtime.Object, error) {
		s.add(request("podschool:grader", "grader", action.(clienttesting.DeleteAction).GetName(), notFound))
		return false, nil, nil
	})
	return s
}

func (s *fakeServer) add(event auditv1.Event) {
	line, _ := json.Marshal(event)
	s.log = append(append(s.log, line...), '\n')
}

// newLog stands for a new command.
func (s *fakeServer) newLog() *Log {
	return NewLog(s.cluster, func(_ context.Context, offset int64) (io.ReadCloser, error) {
		rest := s.log[min(int(offset), len(s.log)):]
		s.served += len(rest)
		return io.NopCloser(bytes.NewReader(rest)), nil
	})
}

// read returns the names that the learner has changed, and how many bytes it took.
func (s *fakeServer) read(t *testing.T, log *Log) (names []string, served int) {
	t.Helper()
	s.served = 0
	history, err := log.Read(t.Context(), "handover")
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range history.Changes {
		names = append(names, change.Name)
	}
	return names, s.served
}

func (s *fakeServer) addAnHoursWork() {
	for len(s.log) < 4*checkpointEvery {
		s.add(byController("busy"))
	}
}

func TestALaterReadCostsOnlyWhatIsNew(t *testing.T) {
	s := newFakeServer(t)
	s.add(request("learner", "own", "first"))
	s.addAnHoursWork()
	running := s.newLog()
	s.read(t, running)
	s.add(request("learner", "own", "second"))
	for name, log := range map[string]*Log{"the same command": running, "the next command": s.newLog()} {
		names, served := s.read(t, log)
		if !slices.Equal(names, []string{"first", "second"}) || served > 4096 {
			t.Errorf("%s: got %q from %d bytes", name, names, served)
		}
	}
}

func TestACheckpointNeverStandsInForTheLog(t *testing.T) {
	for name, spoil := range map[string]func(*fakeServer){
		"a damaged checkpoint": func(s *fakeServer) {
			if err := os.WriteFile(filepath.Join(s.cluster.Dir, checkpointFile), []byte("rubbish"), 0o600); err != nil {
				t.Fatal(err)
			}
			s.log = bytes.Replace(s.log, []byte(`"name":"first"`), []byte(`"name":"other"`), 1)
		},
		"a shorter log": func(s *fakeServer) { s.log = auditLog([]auditv1.Event{request("learner", "own", "other")}) },
	} {
		s := newFakeServer(t)
		s.add(request("learner", "own", "first"))
		s.addAnHoursWork()
		s.read(t, s.newLog())
		spoil(s)
		if names, _ := s.read(t, s.newLog()); !slices.Equal(names, []string{"other"}) {
			t.Errorf("%s: got %q", name, names)
		}
	}
}
