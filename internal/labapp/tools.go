package labapp

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"
)

const forever = time.Duration(math.MaxInt64)

// pause waits for d, and reports false if a signal came first.
func (p Process) pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-p.Terminated:
	case <-ctx.Done():
	}
	return false
}

func sleep(ctx context.Context, p Process) error {
	if len(p.Args) != 2 {
		return errors.New("usage: sleep SECONDS")
	}
	d, span := forever, p.Args[1]
	if span != "infinity" {
		if strings.TrimRight(span, "smh") == span {
			span += "s"
		}
		var err error
		if d, err = time.ParseDuration(span); err != nil {
			return fmt.Errorf("invalid number '%s'", p.Args[1])
		}
	}
	p.pause(ctx, d)
	return nil
}

func env(_ context.Context, p Process) error {
	_, err := fmt.Fprintln(p.Stdout, strings.Join(p.Env, "\n"))
	return err
}

func hostname(_ context.Context, p Process) error {
	_, err := fmt.Fprintln(p.Stdout, p.Hostname)
	return err
}
