package embedded

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"

	"github.com/podschool/podschool/cluster/embedded/internal/addons"
	"github.com/podschool/podschool/cluster/embedded/internal/podnet"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
)

const (
	resyncPeriod   = 15 * time.Second
	dirCheckPeriod = 5 * time.Second
)

// The supervisor's second argument. In a later boot the workers stay off, and no object is made that the learner may have deleted.
const (
	firstBoot = "first-boot"
	laterBoot = "later-boot"
)

var errDirDeleted = errors.New("the cluster's folder was deleted")

type supervisor struct {
	dir        clusterDir
	rebooted   bool
	alive      *os.File
	parentPipe *os.File // the children's stdin, which closes when this process ends
	gate       *os.File // a pipe that the API server's clients wait on, until it closes
	network    *podnet.Network
	client     kubernetes.Interface
	informers  informers.SharedInformerFactory
	events     record.EventBroadcaster
	nodes      []*node
	// stop shuts the cluster down, and keeps the first cause. It is called when any
	// component ends, since half a cluster would give wrong verdicts.
	stop context.CancelCauseFunc
}

func supervise(dir clusterDir, workersArg, boot string) error {
	workers, err := strconv.Atoi(workersArg)
	if err != nil {
		return err
	}
	if err := os.WriteFile(dir.path(groupFile), []byte(strconv.Itoa(os.Getpid())), 0o600); err != nil {
		return err
	}
	parentPipe, parentPipeWriter, err := os.Pipe()
	if err != nil {
		return err
	}
	defer parentPipeWriter.Close()
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	s := &supervisor{dir: dir, rebooted: boot == laterBoot, alive: os.NewFile(aliveFD, aliveFile), parentPipe: parentPipe, stop: stop}
	go s.watchDir(ctx)
	go func() {
		if err := s.start(ctx, workers); err != nil {
			stop(err)
		}
	}()
	<-ctx.Done()
	cause := context.Cause(ctx)
	if !errors.Is(cause, errDirDeleted) { // Another cluster may have the folder by now.
		_ = os.WriteFile(dir.path(endReasonFile), []byte(cause.Error()), 0o600) // The log has it too.
	}
	return cause
}

// watchDir ends a cluster whose home was deleted, since no command could find it again.
func (s *supervisor) watchDir(ctx context.Context) {
	sockets := filepath.Dir(s.dir.socket(powerSocket))
	wait.UntilWithContext(ctx, func(context.Context) {
		original, _ := s.alive.Stat() // An open file has no reason to fail.
		current, err := os.Stat(s.dir.path(aliveFile))
		deleted := errors.Is(err, fs.ErrNotExist)
		replaced := err == nil && !os.SameFile(original, current)
		if deleted || replaced {
			removeErr := os.RemoveAll(sockets)
			s.stop(errors.Join(errDirDeleted, removeErr))
		}
	}, dirCheckPeriod)
}

func (s *supervisor) start(ctx context.Context, workers int) error {
	client, config, err := blueprint.Connect(kubeconfigPath(s.dir, supervisorName))
	if err != nil {
		return err
	}
	s.client = client
	s.informers = informers.NewSharedInformerFactory(client, resyncPeriod)
	s.network, err = podnet.New(s.informers)
	if err != nil {
		return err
	}
	controlPlane := s.network.AddNode(blueprint.ControlPlane, nodeIP(0))
	if err := s.startAPIServer(controlPlane); err != nil {
		return err
	}
	openGate, err := s.spawnClients(workers)
	if err != nil {
		return err
	}
	if err := await.Promptly(ctx, func() error { return blueprint.APIReady(ctx, client) }); err != nil {
		return err
	}
	s.events = record.NewBroadcaster(record.WithContext(ctx))
	s.events.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: client.CoreV1().Events("")})
	if err := s.startNodes(ctx, controlPlane, workers); err != nil {
		return err
	}
	if !s.rebooted {
		if err := installCRDs(ctx, s.dir, config); err != nil {
			return err
		}
		if err := awaitRoles(ctx, client); err != nil {
			return err
		}
	}
	if err := openGate(); err != nil {
		return err
	}
	if err := s.startStorage(ctx); err != nil {
		return err
	}
	if err := s.startMetrics(ctx, controlPlane); err != nil {
		return err
	}
	s.informers.Start(ctx.Done())
	if s.rebooted {
		return nil
	}
	return addons.Install(ctx, config, controlPlane.IP)
}

func (s *supervisor) startAPIServer(controlPlane *podnet.Host) error {
	port := os.NewFile(apiPortFD, "API port")
	listener, err := net.FileListener(port)
	if err != nil {
		return err
	}
	address := listener.Addr().(*net.TCPAddr).AddrPort()
	controlPlane.Forward(address.Port(), "tcp", address.String())
	s.serve("the egress proxy", egressSocket, s.network.ServeEgress)
	if err := writeControlPlaneFiles(s.dir); err != nil {
		return err
	}
	if _, err := s.spawn(apiServerName, apiServerFlags(s.dir), port); err != nil {
		return err
	}
	if err := errors.Join(listener.Close(), port.Close()); err != nil {
		return err
	}
	return startEtcd(s.dir, s.stop)
}

// spawnClients lets the other processes load while the API server starts. They load one at a time, so that
// even on two cores the API server keeps one to itself. Then they wait at a gate, since one that is
// refused backs off for longer than the start takes.
func (s *supervisor) spawnClients(workers int) (openGate func() error, err error) {
	gate, gateWriter, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	s.gate = gate
	if _, err := s.spawnClient(controllerManagerName, controllerManagerFlags(s.dir)); err != nil {
		return nil, err
	}
	if _, err := s.spawnClient(schedulerName, schedulerFlags(s.dir)); err != nil {
		return nil, err
	}
	for _, plan := range blueprint.Nodes(workers) {
		n := &node{}
		s.nodes = append(s.nodes, n)
		if s.rebooted && plan.Name != blueprint.ControlPlane {
			continue
		}
		n.killKubelet, err = s.spawnKubelet(plan.Name)
		if err != nil {
			return nil, err
		}
	}
	return gateWriter.Close, nil
}

func (s *supervisor) spawnKubelet(node string) (kill func(), err error) {
	return s.spawnClient(kubeletName+"@"+node, nil)
}

// spawnClient returns once the process has reached the gate, or has ended.
func (s *supervisor) spawnClient(name string, args []string) (kill func(), err error) {
	loading, loadingWriter, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer loading.Close()
	kill, err = s.spawn(name, args, s.gate, loadingWriter)
	if err := errors.Join(err, loadingWriter.Close()); err != nil {
		return nil, err
	}
	_, err = io.Copy(io.Discard, loading)
	return kill, err
}

// spawn starts a process, and returns a function that kills it. If it ends in any other way, the cluster stops.
func (s *supervisor) spawn(name string, args []string, files ...*os.File) (kill func(), err error) {
	child, err := launch(s.dir, name, args, s.parentPipe, append([]*os.File{s.alive}, files...)...)
	if err != nil {
		return nil, err
	}
	var killed atomic.Bool
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = child.Wait() // ProcessState says what the error does, also of a clean exit.
		if killed.Load() {
			return
		}
		cause := fmt.Errorf("%s ended (%s)", name, child.ProcessState)
		if child.ProcessState.ExitCode() == 1 { // After a signal or a panic, the last line is not the reason.
			cause = fmt.Errorf("%w: %s", cause, s.dir.lastLogLine(name))
		}
		s.stop(cause)
	}()
	return func() {
		killed.Store(true)
		_ = child.Process.Kill() // It fails only if the process has ended.
		<-ended
	}, nil
}

func (s *supervisor) serve(what, socket string, serve func(net.Listener) error) {
	listener, err := net.Listen("unix", s.dir.socket(socket))
	if err != nil {
		s.stop(err)
		return
	}
	go func() {
		err := serve(listener)
		s.stop(fmt.Errorf("%s ended: %w", what, err))
	}()
}
