package member

import (
	"context"
	"fmt"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/usererr"
)

// ExamToSit returns an exam of the class that the learner may start now. It needs the server, which knows of an earlier start.
func (m *Member) ExamToSit(ctx context.Context, id string, now time.Time) (protocol.Item, error) {
	if err := m.Sync(ctx); err != nil {
		return protocol.Item{}, fmt.Errorf("an exam of a class cannot start without that class: %w", err)
	}
	status := m.Status()
	item, assigned := status.Item(id)
	rehearse := fmt.Sprintf("`podschool exam start %s` starts a rehearsal, which does not count", item.Exam)
	switch {
	case !assigned || item.Exam == "":
		return item, usererr.Errorf("your class has no exam %.40q that is open to you; `podschool class status` shows your assignments", id)
	case status.Finished(item):
		return item, usererr.Errorf("you have sat %s, and that score stands; %s", id, rehearse)
	case !item.Closes.IsZero() && !now.Before(item.Closes):
		return item, usererr.Errorf("%s has closed; %s", id, rehearse)
	case !item.BeganAt.IsZero() && !now.Before(item.EndBy()):
		return item, usererr.Errorf("your time for %s is up; if it still runs here, `podschool exam submit` grades it, and otherwise ask your instructor", id)
	}
	return item, nil
}
