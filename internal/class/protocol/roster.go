package protocol

// The limits of a roster.
const (
	MaxSeats = 10_000 // the size of the largest class
	MaxIDs   = 12     // of one learner
)

// Entry is a learner on a roster, or the name and id that a learner gives when joining.
type Entry struct {
	Name     string   `json:"name"`
	ID       string   `json:"id,omitempty"`        // an e-mail address, a login or a student number
	OtherIDs []string `json:"other_ids,omitempty"` // also accepted when joining
	Enrolment
}

// NewEntry builds an entry from the distinct ids, within the limits. Reports show the first id.
func NewEntry(name string, ids ...string) Entry {
	entry := Entry{Name: Clip(name, MaxName)}
	seen := map[string]bool{"": true}
	for _, id := range ids {
		id = Clip(id, MaxName)
		key := IDKey(id)
		if seen[key] || len(seen) > MaxIDs {
			continue
		}
		seen[key] = true
		if entry.ID == "" {
			entry.ID = id
		} else {
			entry.OtherIDs = append(entry.OtherIDs, id)
		}
	}
	return entry
}

// IDs returns all of the learner's ids.
func (e Entry) IDs() []string {
	if e.ID == "" {
		return nil
	}
	return append([]string{e.ID}, e.OtherIDs...)
}

// Roster lists who may join. If it is empty, anyone may.
type Roster struct {
	Learners []Entry `json:"learners"`
	// Matches holds the instructor's --match flags: for a seat number, a learner's id or name, or NoMatch.
	Matches map[int]string `json:"matches,omitempty"`
}

// NoMatch says that a seat's learner is not on the new roster.
const NoMatch = "none"

// RosterChange describes the effect of a new roster. Added and Kept are in the roster's order.
type RosterChange struct {
	Added   []SeatChange `json:"added"`
	Kept    []SeatChange `json:"kept"`
	Dropped []SeatChange `json:"dropped"` // One who has joined keeps the seat and its results.
	// EmptyGroups are those that an assignment names, and that nobody is in any more.
	EmptyGroups []string `json:"empty_groups,omitempty"`
}

// A SeatChange is one learner in a RosterChange.
type SeatChange struct {
	Seat int `json:"seat"`
	Entry
	Joined     bool   `json:"joined"`
	FormerName string `json:"former_name,omitempty"` // in Kept: the earlier name, if it changed
	Namesake   int    `json:"namesake,omitempty"`    // in Added: a joined seat with the same name but other ids
}
