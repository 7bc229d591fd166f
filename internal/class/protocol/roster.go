package protocol

// The limits of a roster.
const (
	MaxSeats = 10_000 // the size of the largest class
	MaxIDs   = 12     // of one learner
)

// An Entry is a learner on a roster, or what a learner says of themselves.
type Entry struct {
	Name     string   `json:"name"`
	ID       string   `json:"id,omitempty"`        // an e-mail address, a login or a student number
	OtherIDs []string `json:"other_ids,omitempty"` // any of which does for joining
}

// NewEntry keeps the ids that differ, within the limits. The first is the one that reports show.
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

// A Roster is who is expected. With no learners, anyone may join.
type Roster struct {
	Learners []Entry `json:"learners"`
	// Matches has, by seat, an id or the name of the learner whom the instructor says that the seat is for, or NoMatch.
	Matches map[int]string `json:"matches,omitempty"`
}

// NoMatch says that a seat's learner is not on the new roster.
const NoMatch = "none"

// A RosterChange is what a new roster did. Those who were added and kept are in the roster's order.
type RosterChange struct {
	Added   []SeatChange `json:"added"`
	Kept    []SeatChange `json:"kept"`
	Dropped []SeatChange `json:"dropped"` // One who has joined keeps the seat and its results.
}

// A SeatChange is one learner in a RosterChange.
type SeatChange struct {
	Seat int `json:"seat"`
	Entry
	Joined     bool   `json:"joined"`
	FormerName string `json:"former_name,omitempty"` // of one who was kept, if it was another name
	Namesake   int    `json:"namesake,omitempty"`    // of one who was added: a dropped seat that has joined, with this name and other ids
}
