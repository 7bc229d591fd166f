package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"syscall"

	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/school"
)

func instructorOf(home *school.Home) (server.Instructor, error) {
	instructor, err := deploy.ReadInstructor(home.ClassDir())
	if err != nil {
		return instructor, school.Mistake{Err: err}
	} else if instructor.Address == "" {
		return instructor, school.Mistake{Err: errors.New("the hosted class has no address yet; run `podschool class deploy` again, with --address if it has --print, or else start a class here with `podschool class serve`")}
	}
	return instructor, nil
}

// asInstructor reaches the server of this home's class.
func asInstructor(home *school.Home, do func(*protocol.Client) error) error {
	if err := deploy.AdoptPending(context.Background(), home.ClassDir()); err != nil {
		return err
	}
	instructor, err := instructorOf(home)
	if err != nil {
		return err
	}
	client := protocol.Dial(instructor.Key)
	defer client.Close()
	err = do(client)
	if instructor.SSH != "" && errors.As(err, new(net.Error)) {
		return fmt.Errorf("%w; `podschool class deploy` brings a hosted class back, or says what is wrong with it", err)
	} else if errors.Is(err, syscall.ECONNREFUSED) {
		return school.Mistake{Err: errors.New("the class's server is not running; start it with `podschool class serve`, in another terminal")}
	}
	return school.AsMistake(err)
}

func (a *app) teaching(run func(context.Context, *school.School, *protocol.Client, []string) error) runner {
	return a.inSchool(func(ctx context.Context, s *school.School, args []string) error {
		return asInstructor(s.Home, func(client *protocol.Client) error { return run(ctx, s, client, args) })
	})
}
