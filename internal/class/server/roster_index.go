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
	x := &rosterIndex{
		names:       map[*seat]protocol.Name{},
		bySpelling:  map[string][]*seat{},
		byID:        map[string][]*seat{},
		byLocalPart: map[string][]*seat{},
	}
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

// byLogin matches the login "ada" with the address "ada@example.com", in both directions. Callers must also compare
// the names.
func (x *rosterIndex) byLogin(key string) []*seat {
	local, _, isAddress := strings.Cut(key, "@")
	if isAddress {
		return x.byID[local]
	}
	return x.byLocalPart[key]
}

// candidates returns a superset of the seats whose name matches as protocol.Shortened or better. Such names share more
// than one word, so a very common word can be skipped. That avoids comparing every pair of learners.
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

// commonWord is how many names must share a spelling before candidates skips it. A rarer spelling may be a whole name
// written as one word.
const commonWord = 100

// named returns the seats whose names match a typed name with at least the given similarity.
func (x *rosterIndex) named(name protocol.Name, least protocol.Similarity) []*seat {
	return filter(x.candidates(name), func(s *seat) bool { return name.Like(x.names[s]) >= least })
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}
