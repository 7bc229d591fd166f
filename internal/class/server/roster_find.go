package server

import (
	"net/http"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/podschool/podschool/internal/class/protocol"
)

// typoDistance is the largest edit distance that counts as a typo. Two swapped digits are two edits.
const typoDistance = 2

// None of these errors reveals who owns an id, since anyone with the join code can trigger them.
var (
	errNoName      = statusErrorf(http.StatusBadRequest, "give your name")
	errIDAlone     = statusErrorf(http.StatusBadRequest, "that id alone could be a slip for a classmate's; give your name too")
	errUnknownName = statusErrorf(http.StatusNotFound, "the class's roster does not have you; give your full name as it does, or add your e-mail address, login or student number")
	errUnknownID   = statusErrorf(http.StatusNotFound, "the class's roster does not have that id; leave it out, or check it and give an e-mail address, login or student number that the instructor has for you")
	errOthersID    = statusErrorf(http.StatusUnprocessableEntity, "that name and that id are not one learner's on the roster; give your full name as it does, and your own e-mail address, login or student number")
	errNamesakes   = statusErrorf(http.StatusUnprocessableEntity, "the roster has that name more than once; give your full name as it does, and your e-mail address, login or student number")
	errSeatTaken   = statusErrorf(http.StatusConflict, "that learner has joined already; for another laptop, get a code from `podschool class move` on the first, or from the instructor")
)

// find returns the seat of a learner who wants to join. It fails if they could be someone else.
func (x *rosterIndex) find(who protocol.Entry) (seatInfo, error) {
	if x.nameIsID(who) {
		who = protocol.Entry{ID: who.Name}
	}
	name := protocol.ParseName(who.Name)
	var seats []*seat
	var err error
	switch {
	case name.Words() == 0 && who.ID == "":
		err = errNoName
	case name.Words() == 0:
		seats, err = x.findByID(who.ID)
	case who.ID == "":
		seats, err = x.findByName(name)
	default:
		seats, err = x.findByBoth(name, who.ID)
	}
	if err != nil {
		return seatInfo{}, err
	}
	// Several seats remain only if their names differ in nothing but word order. Prefer the order that was typed.
	free := filter(seats, func(s *seat) bool { return !s.joined })
	if len(free) == 0 {
		return seatInfo{}, errSeatTaken
	}
	at := slices.IndexFunc(free, func(s *seat) bool { return protocol.Fold(s.Name) == protocol.Fold(who.Name) })
	return free[max(at, 0)].seatInfo, nil
}

// nameIsID reports whether the learner typed an id when asked for their name. A login that is also a word of someone
// else's name, such as "wei", is treated as a name.
func (x *rosterIndex) nameIsID(who protocol.Entry) bool {
	key := protocol.IDKey(who.Name)
	if who.ID != "" && protocol.IDKey(who.ID) != key {
		return false
	}
	name := protocol.ParseName(who.Name)
	if strings.Contains(key, "@") {
		return len(x.named(name, protocol.Identical)) == 0 // Some systems export the address as the name.
	}
	holders := x.byID[key]
	others := filter(x.named(name, protocol.Part), func(s *seat) bool { return !slices.Contains(holders, s) })
	return len(holders) > 0 && len(others) == 0 && len(x.named(name, protocol.Shortened)) == 0
}

// findByID accepts an id without a name only if it cannot be a typo for a classmate's id. So consecutive student
// numbers always need a name.
func (x *rosterIndex) findByID(id string) ([]*seat, error) {
	key := protocol.IDKey(id)
	holders := x.byID[key]
	switch {
	case len(holders) == 0 && len(x.byLogin(key)) > 0:
		return nil, errNoName
	case len(holders) == 0:
		return nil, errUnknownID
	case len(x.withSimilarID(key, holders[0])) > 0:
		return nil, errIDAlone
	}
	return holders, nil
}

func (x *rosterIndex) findByName(name protocol.Name) ([]*seat, error) {
	seats := x.bestNamed(name)
	if len(seats) == 0 {
		return nil, errUnknownName
	}
	// Whoever types "Müller" is not Muller. But "Muller" may be either, so an id must tell, if there is one.
	identical := filter(seats, func(s *seat) bool { return name.Like(x.names[s]) == protocol.Identical })
	if len(identical) > 0 && (name.Accented() || !slices.ContainsFunc(identical, hasID)) {
		seats = identical
	}
	if len(seats) > 1 && (len(identical) == 0 || slices.ContainsFunc(seats, hasID)) {
		return nil, errNamesakes
	}
	// "Lina" spells Li Na, but may be half of Lina Berg.
	if len(identical) == 0 && name.Words() == 1 && len(x.named(name, protocol.Part)) > 1 {
		return nil, errNamesakes
	}
	return seats, nil
}

// bestNamed prefers whole names to those that were shortened.
func (x *rosterIndex) bestNamed(name protocol.Name) []*seat {
	whole := x.named(name, protocol.Respelt)
	if len(whole) > 0 {
		return whole
	}
	return x.named(name, protocol.Shortened)
}

func (x *rosterIndex) findByBoth(name protocol.Name, id string) ([]*seat, error) {
	key := protocol.IDKey(id)
	named := x.bestNamed(name)
	holders := x.byID[key]
	if len(holders) == 0 {
		holders = filter(x.byLogin(key), func(s *seat) bool { return slices.Contains(named, s) })
	}
	if len(holders) == 0 {
		return x.findWithUnknownID(name, key)
	}
	holders = filter(holders, func(s *seat) bool { return slices.Contains(named, s) || x.idSuffices(s, name, key) })
	if len(holders) > 1 {
		// Namesakes with the numbers 007 and 7.
		holders = filter(holders, func(s *seat) bool { return slices.Contains(s.IDs(), id) })
	}
	if len(holders) != 1 {
		return nil, errOthersID
	}
	return holders, nil
}

// findWithUnknownID handles an id that is not on the roster. It accepts a learner for whom the roster lists no id.
func (x *rosterIndex) findWithUnknownID(name protocol.Name, key string) ([]*seat, error) {
	named := x.bestNamed(name)
	withoutID := filter(named, func(s *seat) bool { return !hasID(s) })
	nearby := x.withSimilarID(key, nil)
	switch {
	case len(withoutID) == len(named) && (len(named) > 0 || len(x.byID) == 0):
		return x.findByName(name)
	case len(withoutID) != 1 || slices.ContainsFunc(named, func(s *seat) bool { return slices.Contains(nearby, s) }):
		return nil, errUnknownID
	}
	return withoutID, nil
}

// idSuffices reports whether to accept a seat that has the typed id but is not the best match for the typed name. The
// weaker the name's match, the more distinctive the id must be.
func (x *rosterIndex) idSuffices(s *seat, name protocol.Name, key string) bool {
	similarity := name.Like(x.names[s])
	if similarity < protocol.Shortened && len(x.bestNamed(name)) > 0 {
		return false // The name is a classmate's.
	}
	rivals := x.withSimilarID(key, s)
	switch similarity {
	case protocol.Unlike:
		return len(rivals) == 0 && name.Latin() != x.names[s].Latin() // "Wei Wang", for 王伟
	case protocol.Overlap:
		return len(rivals) == 0
	}
	return !slices.ContainsFunc(rivals, func(rival *seat) bool { return name.Like(x.names[rival]) >= protocol.Part })
}

// withSimilarID returns the seats, other than except, that have an id within typoDistance of key.
func (x *rosterIndex) withSimilarID(key string, except *seat) []*seat {
	var seats []*seat
	for other, holders := range x.byID {
		if levenshtein.ComputeDistance(key, other) <= typoDistance {
			seats = append(seats, holders...)
		}
	}
	return filter(seats, func(s *seat) bool { return s != except })
}

func hasID(s *seat) bool { return s.ID != "" }
