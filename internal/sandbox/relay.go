package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/podschool/podschool/internal/await"
)

// A call is one message with a request and the caller's three streams, then a message for each signal, and at last the reply.
const (
	network    = "unixpacket"
	maxMessage = 64 << 10
	// maxCalls bounds the processes that one container can start in the other. Further calls wait.
	maxCalls = 8
	// requestTimeout keeps a caller who sends nothing from holding one of those places.
	requestTimeout = 10 * time.Second
	// dialTimeout allows for a container that is restarting.
	dialTimeout = 30 * time.Second
)

var relayedSignals = []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGWINCH}

type request struct {
	Args []string `json:"args"`
	Env  []string `json:"env"`
	// These two are for a shell.
	Dir      string `json:"dir,omitempty"`
	Greeting string `json:"greeting,omitempty"`
	// OnlyLab asks the seat for no more than a Lab.
	OnlyLab bool `json:"only_lab,omitempty"`
}

type reply struct {
	Code  int    `json:"code"`
	Error string `json:"error,omitempty"`
	Lab   Lab    `json:"lab"`
}

// ask lends this process's streams to the other container, and passes its signals on until the reply comes.
func ask(ctx context.Context, socket string, r request) (reply, error) {
	message, _ := json.Marshal(r) // It has only strings.
	if len(message) > maxMessage {
		return reply{}, fmt.Errorf("the arguments are longer than the limit of %d KiB", maxMessage>>10)
	}
	ctx, cancel := await.Within(ctx, dialTimeout)
	defer cancel()
	var conn *net.UnixConn
	err := await.Promptly(ctx, func() (err error) {
		conn, err = net.DialUnix(network, nil, &net.UnixAddr{Name: socket})
		return err
	})
	if err != nil {
		return reply{}, fmt.Errorf("the other half of your seat does not answer (%w); connect again, and tell the instructor if it goes on", err)
	}
	defer conn.Close()
	signals := make(chan os.Signal, len(relayedSignals))
	signal.Notify(signals, relayedSignals...)
	defer close(signals)
	defer signal.Stop(signals)
	if _, _, err := conn.WriteMsgUnix(message, unix.UnixRights(0, 1, 2), nil); err != nil {
		return reply{}, err
	}
	go func() {
		for received := range signals {
			_, _ = conn.Write([]byte{byte(received.(syscall.Signal))}) // The call may have ended.
		}
	}()
	var answer reply
	buffer := make([]byte, maxMessage)
	n, err := conn.Read(buffer)
	if err == nil {
		err = json.Unmarshal(buffer[:n], &answer)
	}
	if err != nil {
		return reply{}, fmt.Errorf("the other half of your seat has restarted (%w); try again", err)
	}
	if answer.Error != "" {
		return answer, errors.New(answer.Error)
	}
	return answer, nil
}

// A call is a request as it is received.
type call struct {
	request
	conn    *net.UnixConn
	streams []*os.File
}

// serve runs until ctx ends.
func serve(ctx context.Context, socket string, handle func(call) reply) error {
	listener, err := net.ListenUnix(network, &net.UnixAddr{Name: socket})
	if err != nil {
		return err
	}
	stop := context.AfterFunc(ctx, func() { listener.Close() })
	defer stop()
	places := make(chan struct{}, maxCalls)
	for {
		select {
		case places <- struct{}{}:
		case <-ctx.Done():
			return nil
		}
		conn, err := listener.AcceptUnix()
		if ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
		go func() {
			defer func() { <-places }()
			answer(conn, handle)
		}()
	}
}

// answer drops a connection that does not begin with a whole request.
func answer(conn *net.UnixConn, handle func(call) reply) {
	defer conn.Close()
	c := call{conn: conn}
	message := make([]byte, maxMessage)
	control := make([]byte, unix.CmsgSpace(3*4))             // A descriptor has four bytes.
	_ = conn.SetReadDeadline(time.Now().Add(requestTimeout)) // The connection is open.
	n, controlLength, _, _, err := conn.ReadMsgUnix(message, control)
	_ = conn.SetReadDeadline(time.Time{})
	parts, _ := unix.ParseSocketControlMessage(control[:max(0, controlLength)]) // Without them, there are too few streams.
	for _, part := range parts {
		descriptors, _ := unix.ParseUnixRights(&part)
		for _, descriptor := range descriptors {
			stream := os.NewFile(uintptr(descriptor), "stream")
			defer stream.Close()
			c.streams = append(c.streams, stream)
		}
	}
	if err != nil || len(c.streams) != 3 || json.Unmarshal(message[:n], &c.request) != nil {
		return
	}
	text, _ := json.Marshal(handle(c)) // It has only strings and numbers.
	_, _ = conn.Write(text)            // The caller may have gone.
}

// run runs a command on the caller's streams, in a session of its own. If the caller goes, the command gets SIGHUP.
func (c call) run(command *exec.Cmd, attributes syscall.SysProcAttr) reply {
	command.Stdin = c.streams[0]
	command.Stdout = c.streams[1]
	command.Stderr = c.streams[2]
	attributes.Setsid = true
	command.SysProcAttr = &attributes
	if err := command.Start(); err != nil {
		return reply{Error: err.Error()}
	}
	go func() {
		number := make([]byte, 1)
		for {
			if _, err := c.conn.Read(number); err != nil {
				_ = command.Process.Signal(syscall.SIGHUP) // It may have ended.
				return
			}
			if received := os.Signal(syscall.Signal(number[0])); slices.Contains(relayedSignals, received) {
				_ = command.Process.Signal(received)
			}
		}
	}()
	_ = command.Wait() // The state has the outcome.
	if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		return reply{Code: 128 + int(status.Signal())}
	}
	return reply{Code: command.ProcessState.ExitCode()}
}
