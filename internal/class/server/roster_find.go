package server

import (
	"net/http"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/podschool/podschool/internal/class/protocol"
)

// typoDistance is the most edits that count as a slip of the fingers. Two swapped digits are two edits.
const typoDistance = 2

// None of these says whose an id is, since anyone with the code can ask.
var (
	errNoName      = refuse(http.StatusBadRequest, "give your name")
	errIDAlone     = refuse(http.StatusBadRequest, "that id alone could be a slip for a classmate's; give your name too")
	errUnknownName = refuse(http.StatusNotFound, "the class's roster does not have you; give your full name as it does, or add your e-mail address, login or student number")
	errUnknownID   = refuse(http.StatusNotFound, "the class's roster does not have that id; leave it out, or check it and give an e-mail address, login or student number that the instructor has for you")
	errOthersID    = refuse(http.StatusUnprocessableEntity, "that name and that id are not one learner's on the roster; give your full name as it does, and your own e-mail address, login or student number")
	errNamesakes   = refuse(http.StatusUnprocessableEntity, "the roster has that name more than once; give your full name as it does, and your e-mail address, login or student number")
	errSeatTaken   = refuse(http.StatusConflict, "that learner has joined already; for another laptop, get a code from `podschool class move` on the first, or from the instructor")
)

// find returns the place of a learner who wants to join. Where they could be someone else, it refuses.
func (x *rosterIndex) find(who protocol.Entry) (place, error) {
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
		return place{}, err
	}
	// Several are left only if the roster has nothing but the order of their words to tell them apart.
	free := filter(seats, func(s *seat) bool { return !s.joined })
	if len(free) == 0 {
		return place{}, errSeatTaken
	}
	at := slices.IndexFunc(free, func(s *seat) bool { return protocol.Fold(s.Name) == protocol.Fold(who.Name) })
	return free[max(at, 0)].place, nil
}

// nameIsID is true where a learner answered the question for their name with an id. A login that is also a word of
// someone else's name, such as "wei", stays a name.
func (x *rosterIndex) nameIsID(who protocol.Entry) bool {
	key := protocol.IDKey(who.Name)
	if who.ID != "" && protocol.IDKey(who.ID) != key {
		return false
	}
	name := protocol.ParseName(who.Name)
	if strings.Contains(key, "@") {
		return len(x.named(name, protocol.Identical)) == 0 // Some systems have an address for a name.
	}
	holders := x.byID[key]
	others := filter(x.named(name, protocol.Part), func(s *seat) bool { return !slices.Contains(holders, s) })
	return len(holders) > 0 && len(others) == 0 && len(x.named(name, protocol.Shortened)) == 0
}

// findByID takes an id with no name only if no slip in a classmate's id gives it. Numbers in a row never pass.
func (x *rosterIndex) findByID(id string) ([]*seat, error) {
	key := protocol.IDKey(id)
	holders := x.byID[key]
	switch {
	case len(holders) == 0 && len(x.byLogin(key)) > 0:
		return nil, errNoName
	case len(holders) == 0:
		return nil, errUnknownID
	case len(x.couldHaveMeant(key, holders[0])) > 0:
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

// findWithUnknownID is for a learner whom the roster has no id for.
func (x *rosterIndex) findWithUnknownID(name protocol.Name, key string) ([]*seat, error) {
	named := x.bestNamed(name)
	withoutID := filter(named, func(s *seat) bool { return !hasID(s) })
	nearby := x.couldHaveMeant(key, nil)
	switch {
	case len(withoutID) == len(named) && (len(named) > 0 || len(x.byID) == 0):
		return x.findByName(name)
	case len(withoutID) != 1 || slices.ContainsFunc(named, func(s *seat) bool { return slices.Contains(nearby, s) }):
		return nil, errUnknownID
	}
	return withoutID, nil
}

// idSuffices decides on a seat that has the id, and is not the best fit for the name. The less of the name agrees,
// the surer the id must be.
func (x *rosterIndex) idSuffices(s *seat, name protocol.Name, key string) bool {
	likeness := name.Like(x.names[s])
	if likeness < protocol.Shortened && len(x.bestNamed(name)) > 0 {
		return false // The name is a classmate's.
	}
	rivals := x.couldHaveMeant(key, s)
	switch likeness {
	case protocol.Unlike:
		return len(rivals) == 0 && name.Latin() != x.names[s].Latin() // "Wei Wang", for 王伟
	case protocol.Overlap:
		return len(rivals) == 0
	}
	return !slices.ContainsFunc(rivals, func(rival *seat) bool { return name.Like(x.names[rival]) >= protocol.Part })
}

// couldHaveMeant returns the seats, but for one, that have an id which a slip would turn into this one.
func (x *rosterIndex) couldHaveMeant(key string, except *seat) []*seat {
	var seats []*seat
	for other, holders := range x.byID {
		if levenshtein.ComputeDistance(key, other) <= typoDistance {
			seats = append(seats, holders...)
		}
	}
	return filter(seats, func(s *seat) bool { return s != except })
}

func hasID(s *seat) bool { return s.ID != "" }
