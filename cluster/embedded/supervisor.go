package embedded

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"

	"k8s.io/client-go/kubernetes"

	"github.com/podschool/podschool/cluster/embedded/internal/cri"
	"github.com/podschool/podschool/cluster/embedded/internal/podnet"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
)

type supervisor struct {
	dir     folder
	alive   *os.File
	leash   *os.File // the children's stdin, which closes when this process ends
	network *podnet.Network
	// stop names the one cause of the shutdown. Half a cluster would give wrong
	// verdicts, so the end of any part is the end of all.
	stop context.CancelCauseFunc
}

func supervise(dir folder, workersArg string) error {
	workers, err := strconv.Atoi(workersArg)
	if err != nil {
		return err
	}
	if err := os.WriteFile(dir.path(groupFile), []byte(strconv.Itoa(os.Getpid())), 0o600); err != nil {
		return err
	}
	leash, held, err := os.Pipe()
	if err != nil {
		return err
	}
	defer held.Close()
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	s := &supervisor{dir: dir, alive: os.NewFile(aliveFD, aliveFile), leash: leash, stop: stop}
	go func() {
		if err := s.bringUp(ctx, workers); err != nil {
			stop(err)
		}
	}()
	<-ctx.Done()
	return context.Cause(ctx)
}

func (s *supervisor) bringUp(ctx context.Context, workers int) error {
	client, _, err := blueprint.Connect(kubeconfigOf(s.dir, supervisorName))
	if err != nil {
		return err
	}
	if s.network, err = podnet.New(client); err != nil {
		return err
	}
	if err := s.startAPIServer(ctx, client); err != nil {
		return err
	}
	s.spawn(controllerManagerName, controllerManagerFlags(s.dir))
	s.spawn(schedulerName, schedulerFlags(s.dir))
	if err := s.network.Start(ctx, kubeconfigOf(s.dir, supervisorName)); err != nil {
		return err
	}
	for i, node := range blueprint.Nodes(workers) {
		if err := registerNode(ctx, client, i, node, workers); err != nil {
			return err
		}
		if err := s.startNode(i, node.Name); err != nil {
			return err
		}
	}
	return nil
}

func (s *supervisor) startAPIServer(ctx context.Context, client kubernetes.Interface) error {
	port := os.NewFile(apiPortFD, "API port")
	listener, err := net.FileListener(port)
	if err != nil {
		return err
	}
	address := listener.Addr().(*net.TCPAddr).AddrPort()
	s.network.Node(nodeIP(0)).Forward(address.Port(), "tcp", address.String())
	s.serve("the egress proxy", "egress", s.network.ServeEgress)
	if err := writeAPIServerFiles(s.dir); err != nil {
		return err
	}
	s.spawn(apiServerName, apiServerFlags(s.dir), port)
	if err := errors.Join(listener.Close(), port.Close(), startEtcd(s.dir, s.stop)); err != nil {
		return err
	}
	return await.Success(ctx, func() error {
		return client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
	})
}

func (s *supervisor) startNode(index int, name string) error {
	host := s.network.Node(nodeIP(index))
	host.Forward(kubeletPort, "unix", s.dir.socket(name))
	runtime, err := cri.New(host, podCIDR(index))
	if err != nil {
		return err
	}
	s.serve("the runtime of "+name, "cri-"+name, runtime.Serve)
	s.spawn(kubeletName+"@"+name, nil)
	return nil
}

func (s *supervisor) spawn(name string, args []string, files ...*os.File) {
	child, err := launch(s.dir, name, args, s.leash, append([]*os.File{s.alive}, files...)...)
	if err != nil {
		s.stop(err)
		return
	}
	go func() {
		_ = child.Wait() // ProcessState says the same, also of a clean exit.
		s.stop(fmt.Errorf("%s ended (%s): %s", name, child.ProcessState, s.dir.lastWords(name)))
	}()
}

func (s *supervisor) serve(what, socket string, serve func(net.Listener) error) {
	listener, err := net.Listen("unix", s.dir.socket(socket))
	if err != nil {
		s.stop(err)
		return
	}
	go func() { s.stop(fmt.Errorf("%s ended: %w", what, serve(listener))) }()
}
