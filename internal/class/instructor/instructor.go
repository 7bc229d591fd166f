// Package instructor is the teacher's side of a class: reaching its server, assigning chapters and labs, and reading the results.
package instructor

import (
	"context"
	"errors"
	"fmt"
	"net"
	"syscall"

	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/usererr"
)

// Credentials reads the key and the addresses of the class in dir, which this home serves or has deployed.
func Credentials(dir string) (server.Instructor, error) {
	credentials, err := deploy.ReadInstructor(dir)
	if err != nil {
		return server.Instructor{}, usererr.Wrap(err)
	}
	if credentials.Address == "" {
		return server.Instructor{}, usererr.Errorf("the hosted class has no address yet; run `podschool class deploy` again, with --address if it has --print, or else start a class here with `podschool class serve`")
	}
	return credentials, nil
}

// WithClient connects to the server of the class in dir. If that does not answer, the error says how to start it.
func WithClient(dir string, call func(*protocol.Client) error) error {
	if err := deploy.AdoptPending(context.Background(), dir); err != nil {
		return err
	}
	credentials, err := Credentials(dir)
	if err != nil {
		return err
	}
	client := protocol.Dial(credentials.Key)
	defer client.Close()
	err = call(client)
	hosted := credentials.SSH != ""
	switch {
	case hosted && errors.As(err, new(net.Error)):
		return fmt.Errorf("%w; `podschool class deploy` brings a hosted class back, or says what is wrong with it", err)
	case errors.Is(err, syscall.ECONNREFUSED):
		return usererr.Errorf("the class's server is not running; start it with `podschool class serve`, in another terminal")
	default:
		return protocol.UserError(err)
	}
}
