package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"syscall"

	"github.com/podschool/podschool/internal/class"
	"github.com/podschool/podschool/internal/classroom"
	"github.com/podschool/podschool/internal/hosting"
	"github.com/podschool/podschool/internal/school"
)

func instructorOf(home *school.Home) (classroom.Instructor, error) {
	instructor, err := hosting.ReadInstructor(home.ClassDir())
	if err != nil {
		return instructor, school.Mistake{Err: err}
	} else if instructor.Address == "" {
		return instructor, school.Mistake{Err: errors.New("the hosted class has no address yet; run `podschool class deploy` again, with --address if it has --print, or else start a class here with `podschool class serve`")}
	}
	return instructor, nil
}

// asInstructor reaches the server of this home's class.
func asInstructor(home *school.Home, do func(*class.Client) error) error {
	if err := hosting.AdoptPending(context.Background(), home.ClassDir()); err != nil {
		return err
	}
	instructor, err := instructorOf(home)
	if err != nil {
		return err
	}
	client := class.Dial(instructor.Key)
	defer client.Close()
	err = do(client)
	if instructor.SSH != "" && errors.As(err, new(net.Error)) {
		return fmt.Errorf("%w; `podschool class deploy` brings a hosted class back, or says what is wrong with it", err)
	} else if errors.Is(err, syscall.ECONNREFUSED) {
		return school.Mistake{Err: errors.New("the class's server is not running; start it with `podschool class serve`, in another terminal")}
	}
	return school.AsMistake(err)
}

func (a *app) teaching(run func(context.Context, *school.School, *class.Client, []string) error) runner {
	return a.inSchool(func(ctx context.Context, s *school.School, args []string) error {
		return asInstructor(s.Home, func(client *class.Client) error { return run(ctx, s, client, args) })
	})
}
