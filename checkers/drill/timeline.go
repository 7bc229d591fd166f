package drill

import (
	"iter"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/checkers/snapshot"
)

// A timeline is each version of the objects of one resource, in order. Its length is a position that a drill can later go back to.
type timeline []version

type version struct {
	snapshot.Object
	deleted bool
}

// statesSince yields the objects as they were at a position, and after each later change.
func (t timeline) statesSince(from int) iter.Seq[[]snapshot.Object] {
	return func(yield func([]snapshot.Object) bool) {
		state := map[types.UID]snapshot.Object{}
		for i, v := range t {
			if v.deleted {
				delete(state, v.GetUID())
			} else {
				state[v.GetUID()] = v.Object
			}
			if i+1 >= from && !yield(slices.Collect(maps.Values(state))) {
				return
			}
		}
	}
}

// ever reports whether an object met a condition at any moment since a position.
func (t timeline) ever(from int, o snapshot.Object, met func(was snapshot.Object) bool) bool {
	for state := range t.statesSince(from) {
		at := slices.IndexFunc(state, o.Is)
		if at >= 0 && met(state[at]) {
			return true
		}
	}
	return false
}
