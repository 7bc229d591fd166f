package labapp

import (
	"errors"
	"testing"
	"time"
)

func TestTally(t *testing.T) {
	refused, now := errors.New("refused"), time.Unix(1e9, 0)
	var tally Tally
	step := func(pause, took time.Duration, err error) {
		last, began := now, now.Add(pause)
		now = began.Add(took)
		tally.record(last, began, now, err)
	}
	step(0, 0, refused)
	if tally.Sent != 0 {
		t.Errorf("counted before the Service first answered: %+v", tally)
	}
	step(0, 0, nil)
	step(time.Hour, 0, nil)
	step(0, time.Hour, refused)
	if tally.Lost != 0 || len(tally.Stalls) != 2 {
		t.Errorf("a sleeping machine must be a stall, and no loss: %+v", tally)
	}
	step(0, requestTimeout, refused)
	if tally.Sent != 3 || tally.Lost != 1 || tally.FirstError != "refused" {
		t.Errorf("a request that timed out must be a loss: %+v", tally)
	}
}
