package server

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
)

// pairing matches the rows of a new roster with the existing seats. The roster may come from another system, with
// other ids and differently formatted names.
type pairing struct {
	rows  []*rosterRow
	seats []*seat
	known *rosterIndex
	// settled holds the seats that are paired, or that the instructor matched with nobody.
	settled map[*seat]bool
	// holders counts, for each id, the rows that have it.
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

// pairRoster matches rows with seats. It fails rather than guess who owns a seat that has results.
func pairRoster(roster protocol.Roster, seats []*seat) (*pairing, error) {
	p := &pairing{
		seats:   seats,
		known:   newRosterIndex(seats),
		settled: map[*seat]bool{},
		holders: map[string]int{},
		shared:  map[string]bool{},
		reused:  map[string]bool{},
	}
	for _, entry := range roster.Learners {
		row := &rosterRow{Entry: entry, name: protocol.ParseName(entry.Name), keys: idKeys(entry)}
		p.rows = append(p.rows, row)
		for _, key := range row.keys {
			p.holders[key]++
		}
	}
	if err := p.pairByMatches(roster.Matches); err != nil {
		return nil, err
	}
	p.compareKindsOfID()
	// If two seats have a learner's ids, the one with their results comes first.
	p.pairByID(func(s *seat) bool { return s.joined })
	p.pairByID(func(*seat) bool { return true })
	for _, least := range []protocol.Similarity{protocol.Identical, protocol.Respelt, protocol.Shortened} {
		p.pairByName(least)
	}
	return p, p.checkAmbiguous()
}

func (p *pairing) pair(row *rosterRow, s *seat) {
	row.seat = s
	p.settled[s] = true
}

func (p *pairing) unpaired() []*rosterRow {
	return filter(p.rows, func(row *rosterRow) bool { return row.seat == nil })
}

func (p *pairing) similarity(row *rosterRow, s *seat) protocol.Similarity {
	return max(row.name.Like(p.known.names[s]), p.known.names[s].Like(row.name))
}

func (p *pairing) pairByMatches(matches map[int]string) error {
	for _, number := range slices.Sorted(maps.Keys(matches)) {
		at := slices.IndexFunc(p.seats, func(s *seat) bool { return s.number == number })
		if at < 0 {
			return statusErrorf(http.StatusNotFound, "--match names seat %d, and the class has no such seat; the board has their numbers", number)
		}
		who := matches[number]
		if who == protocol.NoMatch {
			p.settled[p.seats[at]] = true
			continue
		}
		key := protocol.IDKey(who)
		name := protocol.ParseName(who)
		rows := filter(p.unpaired(), func(row *rosterRow) bool {
			return slices.Contains(row.keys, key) || name.Like(row.name) >= protocol.Respelt
		})
		if len(rows) != 1 {
			return statusErrorf(http.StatusUnprocessableEntity, "--match gives seat %d to %q, which fits %d of the file's other learners; give an id that one alone has", number, protocol.Clip(who, protocol.MaxName), len(rows))
		}
		p.pair(rows[0], p.seats[at])
	}
	return nil
}

// kindOf classifies an id by the system that may have issued it: a mail domain, a number of some length, or a login.
func kindOf(key string) string {
	if at := strings.Index(key, "@"); at >= 0 {
		return key[at:]
	}
	if protocol.IsNumber(key) {
		return fmt.Sprint(len(key), " digits")
	}
	return "login"
}

// compareKindsOfID fills in shared and reused. Row numbers, for example, belong to other people after the file is
// sorted.
func (p *pairing) compareKindsOfID() {
	for _, row := range p.rows {
		for _, key := range row.keys {
			holders := filter(p.known.byID[key], func(s *seat) bool { return s.listed })
			switch {
			case len(holders) == 0 || p.holders[key] > 1:
			case slices.ContainsFunc(holders, func(s *seat) bool { return p.similarity(row, s) >= protocol.Shortened }):
				p.shared[kindOf(key)] = true
			case len(p.known.named(row.name, protocol.Respelt)) > 0:
				p.reused[kindOf(key)] = true
			}
		}
	}
}

// pairByID tries addresses and logins before numbers, since two systems can give the same number to different people.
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
		return filter(p.known.byLogin(key), func(s *seat) bool {
			return !p.settled[s] && p.similarity(row, s) >= protocol.Part
		})
	}
	return filter(seats, func(s *seat) bool {
		return !p.settled[s] && (p.similarity(row, s) >= protocol.Part || p.renamed(s, key))
	})
}

// renamed reports whether a matching id is enough to pair a seat with a row that has a different name.
func (p *pairing) renamed(s *seat, key string) bool {
	switch {
	case protocol.IsNumber(key) && len(key) <= 3:
		return false // It may be a row number.
	case !s.listed && !strings.Contains(key, "@"):
		return false // The learner typed it, perhaps wrongly.
	case !s.joined:
		return true
	}
	return !slices.ContainsFunc(p.rows, func(row *rosterRow) bool { return p.similarity(row, s) >= protocol.Shortened })
}

// differentIDs reports whether a row and a seat have different ids of a kind that both rosters use, and so are two
// people.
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

// seatsNamed returns the unpaired seats that match a row's name.
func (p *pairing) seatsNamed(row *rosterRow, least protocol.Similarity) []*seat {
	return filter(p.known.candidates(row.name), func(s *seat) bool {
		return !p.settled[s] && p.similarity(row, s) >= least && !p.differentIDs(row, s)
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
			p.pair(row, append(joined, seats...)[0]) // Such rows are interchangeable. Prefer a seat that has results.
		case len(joined) == 0:
			p.pair(row, seats[0])
			row.unsure = true
		}
	}
}

func (p *pairing) checkAmbiguous() error {
	for _, row := range p.unpaired() {
		for _, s := range p.seatsNamed(row, protocol.Shortened) {
			if !s.joined {
				continue
			}
			return statusErrorf(http.StatusUnprocessableEntity,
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

// seatInfos returns the seat to store for each row. Learners keep their earlier ids, except those that now belong to
// someone else.
func (p *pairing) seatInfos() []seatInfo {
	hasGroups := slices.ContainsFunc(p.rows, func(row *rosterRow) bool { return len(row.Groups) > 0 })
	var infos []seatInfo
	for _, row := range p.rows {
		var next seatInfo
		ids := row.IDs()
		if row.seat != nil {
			next = row.seat.seatInfo
		}
		for _, id := range next.IDs() {
			key := protocol.IDKey(id)
			if !row.unsure && p.holders[key] == 0 && !p.reused[kindOf(key)] {
				ids = append(ids, id)
			}
		}
		earlier := next.Enrolment
		next.Entry = protocol.NewEntry(row.Name, ids...)
		next.Account = row.Account.Or(earlier.Account.Among(ids))
		next.Groups = row.Groups
		if !hasGroups {
			next.Groups = earlier.Groups
		}
		next.listed = true
		infos = append(infos, next)
	}
	return infos
}

func (p *pairing) dropped() []*seat {
	kept := map[*seat]bool{}
	for _, row := range p.rows {
		kept[row.seat] = true
	}
	return filter(p.seats, func(s *seat) bool { return !kept[s] })
}

// change describes the result. It needs the saved seats, which have their numbers.
func (p *pairing) change(infos []seatInfo) protocol.RosterChange {
	var change protocol.RosterChange
	for i, row := range p.rows {
		learner := protocol.SeatChange{Seat: infos[i].number, Entry: infos[i].Entry, Joined: infos[i].joined}
		if row.seat == nil {
			namesakes := filter(p.known.named(row.name, protocol.Respelt), func(s *seat) bool {
				return s.joined && !p.settled[s]
			})
			if len(namesakes) > 0 {
				learner.Namesake = namesakes[0].number
			}
			change.Added = append(change.Added, learner)
			continue
		}
		if p.similarity(row, row.seat) < protocol.Respelt {
			learner.FormerName = row.seat.Name
		}
		change.Kept = append(change.Kept, learner)
	}
	for _, s := range p.dropped() {
		change.Dropped = append(change.Dropped, protocol.SeatChange{Seat: s.number, Entry: s.Entry, Joined: s.joined})
	}
	return change
}
