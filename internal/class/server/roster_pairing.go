package server

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
)

// A pairing works out which learner of a new roster each seat is for. The roster may come from another system, and so
// have other ids, and names in another form.
type pairing struct {
	rows  []*rosterRow
	seats []*seat
	known *rosterIndex
	// settled has the seats that are paired, or that the instructor says are nobody's.
	settled map[*seat]bool
	// holders counts the rows that have an id.
	holders map[string]int
	// shared has the kinds of id that both rosters use for the same people, and reused those that they use for different people.
	shared, reused map[string]bool
}

// A rosterRow is a learner of the new roster.
type rosterRow struct {
	protocol.Entry
	name protocol.Name
	keys []string
	seat *seat // nil for a new learner
	// unsure is true if the seat, which nobody has joined, may have been a namesake's.
	unsure bool
}

// pairUp refuses to guess whose a learner's results are.
func pairUp(roster protocol.Roster, seats []*seat) (*pairing, error) {
	p := &pairing{
		seats: seats, known: newRosterIndex(seats),
		settled: map[*seat]bool{}, holders: map[string]int{}, shared: map[string]bool{}, reused: map[string]bool{},
	}
	for _, entry := range roster.Learners {
		row := &rosterRow{Entry: entry, name: protocol.ParseName(entry.Name), keys: idKeys(entry)}
		p.rows = append(p.rows, row)
		for _, key := range row.keys {
			p.holders[key]++
		}
	}
	if err := p.pairAsTold(roster.Matches); err != nil {
		return nil, err
	}
	p.compareKindsOfID()
	// If two seats have a learner's ids, the one with their results comes first.
	p.pairByID(func(s *seat) bool { return s.joined })
	p.pairByID(func(*seat) bool { return true })
	for _, least := range []protocol.Similarity{protocol.Identical, protocol.Respelt, protocol.Shortened} {
		p.pairByName(least)
	}
	return p, p.checkNoneInDoubt()
}

func (p *pairing) pair(row *rosterRow, s *seat) {
	row.seat = s
	p.settled[s] = true
}

func (p *pairing) unpaired() []*rosterRow {
	return filter(p.rows, func(row *rosterRow) bool { return row.seat == nil })
}

func (p *pairing) likeness(row *rosterRow, s *seat) protocol.Similarity {
	return max(row.name.Like(p.known.names[s]), p.known.names[s].Like(row.name))
}

func (p *pairing) pairAsTold(matches map[int]string) error {
	for _, number := range slices.Sorted(maps.Keys(matches)) {
		at := slices.IndexFunc(p.seats, func(s *seat) bool { return s.number == number })
		if at < 0 {
			return refuse(http.StatusNotFound, "--match names seat %d, and the class has no such seat; the board has their numbers", number)
		}
		who := matches[number]
		if who == protocol.NoMatch {
			p.settled[p.seats[at]] = true
			continue
		}
		key, name := protocol.IDKey(who), protocol.ParseName(who)
		rows := filter(p.unpaired(), func(row *rosterRow) bool {
			return slices.Contains(row.keys, key) || name.Like(row.name) >= protocol.Respelt
		})
		if len(rows) != 1 {
			return refuse(http.StatusUnprocessableEntity, "--match gives seat %d to %q, which fits %d of the file's other learners; give an id that one alone has", number, protocol.Clip(who, protocol.MaxName), len(rows))
		}
		p.pair(rows[0], p.seats[at])
	}
	return nil
}

// kindOf groups the ids that may come from one system.
func kindOf(key string) string {
	if at := strings.Index(key, "@"); at >= 0 {
		return key[at:]
	}
	if protocol.IsNumber(key) {
		return fmt.Sprint(len(key), " digits")
	}
	return "login"
}

// compareKindsOfID notices where a number means another person than it did, as a row's number does after sorting.
func (p *pairing) compareKindsOfID() {
	for _, row := range p.rows {
		for _, key := range row.keys {
			holders := filter(p.known.byID[key], func(s *seat) bool { return s.listed })
			switch {
			case len(holders) == 0 || p.holders[key] > 1:
			case slices.ContainsFunc(holders, func(s *seat) bool { return p.likeness(row, s) >= protocol.Shortened }):
				p.shared[kindOf(key)] = true
			case len(p.known.named(row.name, protocol.Respelt)) > 0:
				p.reused[kindOf(key)] = true
			}
		}
	}
}

// pairByID goes by addresses and logins before numbers, which two systems are likelier to have both given out.
func (p *pairing) pairByID(wanted func(*seat) bool) {
	for _, numbers := range []bool{false, true} {
		for _, row := range p.unpaired() {
			for _, key := range row.keys {
				if row.seat != nil || protocol.IsNumber(key) != numbers {
					continue
				}
				seats := filter(p.seatsWithID(row, key), wanted)
				if len(seats) == 1 {
					p.pair(row, seats[0])
				}
			}
		}
	}
}

func (p *pairing) seatsWithID(row *rosterRow, key string) []*seat {
	if p.holders[key] > 1 || p.reused[kindOf(key)] {
		return nil
	}
	seats := p.known.byID[key]
	if len(seats) == 0 {
		return filter(p.known.byLogin(key), func(s *seat) bool { return !p.settled[s] && p.likeness(row, s) >= protocol.Part })
	}
	return filter(seats, func(s *seat) bool { return !p.settled[s] && (p.likeness(row, s) >= protocol.Part || p.renamed(s, key)) })
}

// renamed is true if an id shows that a row with another name is for the same learner.
func (p *pairing) renamed(s *seat, key string) bool {
	switch {
	case protocol.IsNumber(key) && len(key) <= 3:
		return false // It may only count the rows.
	case !s.listed && !strings.Contains(key, "@"):
		return false // The learner typed it, perhaps wrongly.
	case !s.joined:
		return true
	}
	return !slices.ContainsFunc(p.rows, func(row *rosterRow) bool { return p.likeness(row, s) >= protocol.Shortened })
}

// differentIDs is true of namesakes who each have an id of a kind that both rosters use, and so are two people.
func (p *pairing) differentIDs(row *rosterRow, s *seat) bool {
	if !s.listed {
		return false
	}
	seatKeys := idKeys(s.Entry)
	for _, key := range row.keys {
		kind := kindOf(key)
		hasKind := slices.ContainsFunc(seatKeys, func(other string) bool { return kindOf(other) == kind })
		if p.shared[kind] && !p.reused[kind] && hasKind && !slices.Contains(seatKeys, key) {
			return true
		}
	}
	return false
}

// seatsNamed returns the free seats that a row may be for.
func (p *pairing) seatsNamed(row *rosterRow, least protocol.Similarity) []*seat {
	return filter(p.known.candidates(row.name), func(s *seat) bool {
		return !p.settled[s] && p.likeness(row, s) >= least && !p.differentIDs(row, s)
	})
}

func (p *pairing) pairByName(least protocol.Similarity) {
	claims := map[*seat]int{}
	for _, row := range p.unpaired() {
		for _, s := range p.seatsNamed(row, least) {
			claims[s]++
		}
	}
	for _, row := range p.unpaired() {
		seats := p.seatsNamed(row, least)
		joined := filter(seats, func(s *seat) bool { return s.joined })
		switch {
		case len(seats) == 0:
		case len(seats) == 1 && claims[seats[0]] == 1:
			p.pair(row, seats[0])
		case row.ID == "" && least == protocol.Identical:
			p.pair(row, append(joined, seats...)[0]) // Such rows are all alike, so any will do.
		case len(joined) == 0:
			p.pair(row, seats[0])
			row.unsure = true
		}
	}
}

func (p *pairing) checkNoneInDoubt() error {
	for _, row := range p.unpaired() {
		for _, s := range p.seatsNamed(row, protocol.Shortened) {
			if !s.joined {
				continue
			}
			return refuse(http.StatusUnprocessableEntity,
				"the roster is unchanged: seat %d, %s, has joined, and neither the name nor an id tells whether that is the file's %s; "+
					"add --match %[1]d=ID with their id in the file, or --match %[1]d=%[4]s if they are not in it",
				s.number, describe(s.Entry), describe(row.Entry), protocol.NoMatch)
		}
	}
	return nil
}

func describe(entry protocol.Entry) string {
	if entry.ID == "" {
		return entry.Name
	}
	return fmt.Sprintf("%s (%s)", entry.Name, protocol.Clip(strings.Join(entry.IDs(), ", "), 60))
}

// places has one for each row. A learner keeps their earlier ids, but for those that are now someone else's.
func (p *pairing) places() []place {
	var places []place
	for _, row := range p.rows {
		var next place
		ids := row.IDs()
		if row.seat != nil {
			next = row.seat.place
		}
		for _, id := range next.IDs() {
			key := protocol.IDKey(id)
			if !row.unsure && p.holders[key] == 0 && !p.reused[kindOf(key)] {
				ids = append(ids, id)
			}
		}
		next.Entry = protocol.NewEntry(row.Name, ids...)
		next.listed = true
		places = append(places, next)
	}
	return places
}

func (p *pairing) dropped() []*seat {
	kept := map[*seat]bool{}
	for _, row := range p.rows {
		kept[row.seat] = true
	}
	return filter(p.seats, func(s *seat) bool { return !kept[s] })
}

// change takes the places once the new ones have their numbers.
func (p *pairing) change(places []place) protocol.RosterChange {
	var change protocol.RosterChange
	for i, row := range p.rows {
		learner := protocol.SeatChange{Seat: places[i].number, Entry: places[i].Entry, Joined: places[i].joined}
		if row.seat == nil {
			namesakes := filter(p.known.named(row.name, protocol.Respelt), func(s *seat) bool { return s.joined && !p.settled[s] })
			if len(namesakes) > 0 {
				learner.Namesake = namesakes[0].number
			}
			change.Added = append(change.Added, learner)
			continue
		}
		if p.likeness(row, row.seat) < protocol.Respelt {
			learner.FormerName = row.seat.Name
		}
		change.Kept = append(change.Kept, learner)
	}
	for _, s := range p.dropped() {
		change.Dropped = append(change.Dropped, protocol.SeatChange{Seat: s.number, Entry: s.Entry, Joined: s.joined})
	}
	return change
}
