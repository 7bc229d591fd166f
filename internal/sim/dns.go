package sim

import (
	"slices"
	"strings"
)

// The names that exist: two Services, and two hosts of the course's outside zone.
var (
	serviceRecords = []string{"cart.demo.svc.cluster.local.", "mirror.example.svc.cluster.local."}
	outsideRecords = []string{"api.payments.example.", "mirror.example."}
)

// Lookup is a name that an app resolves with glibc, in a pod of some namespace.
type Lookup struct {
	Name, Namespace string
	Ndots           int
}

// Guess is a fully qualified name that the resolver tries. It takes two queries, A and AAAA.
type Guess struct {
	Name  string
	Found bool
}

func (l Lookup) searchList() []string {
	return []string{l.Namespace + ".svc.cluster.local", "svc.cluster.local", "cluster.local"}
}

func (l Lookup) complete() bool { return strings.HasSuffix(l.Name, ".") }
func (l Lookup) dots() int      { return strings.Count(l.Name, ".") }

// candidates are the names to try, in order.
func (l Lookup) candidates() []string {
	if l.complete() {
		return []string{l.Name}
	}
	var searched []string
	for _, domain := range l.searchList() {
		searched = append(searched, l.Name+"."+domain+".")
	}
	if l.dots() >= l.Ndots {
		return slices.Insert(searched, 0, l.Name+".")
	}
	return append(searched, l.Name+".")
}

// Guesses returns the names that are tried, up to the first that exists.
func (l Lookup) Guesses() []Guess {
	var guesses []Guess
	for _, name := range l.candidates() {
		found := slices.Contains(serviceRecords, name) || slices.Contains(outsideRecords, name)
		guesses = append(guesses, Guess{Name: name, Found: found})
		if found {
			break
		}
	}
	return guesses
}
