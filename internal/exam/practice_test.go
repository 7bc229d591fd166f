package exam

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
	"github.com/podschool/podschool/internal/task"
)

func TestAnyTasksFillARoundOfPracticeThatFitsOneCluster(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		wanted := rapid.SliceOfN(rapid.SampledFrom(must(builtIn.Tasks())), 1, 5).Draw(t, "tasks")
		paper := must(DrawPractice(wanted, rapid.IntRange(1, MaxPracticeMinutes).Draw(t, "minutes"), 1))
		if sheet := must(paper.Sheet(builtIn.Task)); len(sheet.Tasks) > task.MaxTasks || sheet.Tasks[0].ID != wanted[0].ID {
			t.Fatalf("got %+v", paper.Items)
		}
	})
}

func TestATurnIsTimedFromItsDealAndWithoutOutages(t *testing.T) {
	items := []Item{{Task: "a", BestSeconds: 300}, {Task: "a", BestSeconds: 300}, {Task: "b"}}
	s := Sitting{Paper: Paper{Goal: PracticeID, Items: items}, Minutes: 10, Began: nine}
	s.Deal(nine)
	s.Deal(minute(1))
	s.EndTurn(task.Mark{Earned: 1}, minute(2))
	s.Deal(minute(5))
	s.WentDown(minute(6))
	s.CameBack(minute(36))
	s.EndTurn(task.Mark{Earned: 1}, minute(42))
	if len(s.Turns) != 2 || s.Turns[0].Seconds != 120 || s.Turns[1].Seconds != 420 || s.BestBefore(0) != 300 || s.BestBefore(1) != 120 {
		t.Errorf("got %+v", s.Turns)
	}
	if s.CanDeal(minute(42)) {
		t.Error("it deals after the clock has run out")
	}
}
