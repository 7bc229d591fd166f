package exam

import (
	"testing"
	"time"
)

var nine = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

func minute(n int) time.Time { return nine.Add(time.Duration(n) * time.Minute) }

func TestOnlyAnOutageBeforeTheDeadlineIsGivenBack(t *testing.T) {
	s := Sitting{Minutes: 120, Began: nine}
	s.WentDown(minute(30))
	s.WentDown(minute(200)) // A resume that failed has let the cluster store something.
	if left := s.Left(minute(300)); left != 90*time.Minute {
		t.Errorf("while it is down, %s is left", left)
	}
	s.CameBack(minute(330))
	if left := s.Left(minute(340)); left != 80*time.Minute {
		t.Errorf("once it is back, %s is left", left)
	}
	s.WentDown(minute(421))
	s.CameBack(minute(500))
	if s.Left(minute(500)) != 0 || s.GivenBack() != 300*time.Minute {
		t.Errorf("after the deadline: got %+v", s)
	}
}

func TestAClassCutsTheClockShort(t *testing.T) {
	s := Sitting{Minutes: 120, Began: nine, EndBy: minute(50)}
	s.WentDown(minute(10))
	s.CameBack(minute(15))
	if !s.Deadline().Equal(minute(55)) {
		t.Errorf("got %s", s.Deadline())
	}
}
