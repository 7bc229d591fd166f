package server

import (
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
)

// A rosterIndex finds seats by name and by id.
type rosterIndex struct {
	names       map[*seat]protocol.Name
	bySpelling  map[string][]*seat
	byID        map[string][]*seat // by protocol.IDKey
	byLocalPart map[string][]*seat // of an e-mail address
}

func newRosterIndex(seats []*seat) *rosterIndex {
	x := &rosterIndex{map[*seat]protocol.Name{}, map[string][]*seat{}, map[string][]*seat{}, map[string][]*seat{}}
	for _, s := range seats {
		x.names[s] = protocol.ParseName(s.Name)
		for _, spelling := range x.names[s].Spellings() {
			x.bySpelling[spelling] = append(x.bySpelling[spelling], s)
		}
		for _, key := range idKeys(s.Entry) {
			x.byID[key] = append(x.byID[key], s)
			local, _, isAddress := strings.Cut(key, "@")
			if isAddress && !slices.Contains(x.byLocalPart[local], s) {
				x.byLocalPart[local] = append(x.byLocalPart[local], s)
			}
		}
	}
	return x
}

func idKeys(entry protocol.Entry) []string {
	var keys []string
	for _, id := range entry.IDs() {
		keys = append(keys, protocol.IDKey(id))
	}
	return keys
}

// byLogin finds the login "ada" by the address "ada@example.com", and the other way round. That proves nothing without the name.
func (x *rosterIndex) byLogin(key string) []*seat {
	local, _, isAddress := strings.Cut(key, "@")
	if isAddress {
		return x.byID[local]
	}
	return x.byLocalPart[key]
}

// candidates include every seat whose name is protocol.Shortened or better. Such a name shares more than one word, so the
// commonest word need not be looked up, which spares comparing everyone with everyone.
func (x *rosterIndex) candidates(name protocol.Name) []*seat {
	spellings := name.Spellings()
	if name.Words() > 1 {
		slices.SortFunc(spellings, func(a, b string) int { return len(x.bySpelling[b]) - len(x.bySpelling[a]) })
		if len(x.bySpelling[spellings[0]]) > commonWord {
			spellings = spellings[1:]
		}
	}
	var seats []*seat
	for _, spelling := range spellings {
		seats = append(seats, x.bySpelling[spelling]...)
	}
	slices.SortFunc(seats, func(a, b *seat) int { return a.number - b.number })
	return slices.Compact(seats)
}

// commonWord is how many names must share a spelling for it to be passed over. Fewer may be one name that is written as one word.
const commonWord = 100

// named returns the seats whose names are at least so like a typed one.
func (x *rosterIndex) named(name protocol.Name, least protocol.Similarity) []*seat {
	return filter(x.candidates(name), func(s *seat) bool { return name.Like(x.names[s]) >= least })
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}
