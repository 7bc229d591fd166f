package incident

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/internal/usererr"
)

const (
	// Name begins the id of every generated lab.
	Name = "incident"
	// MaxLevel is the hardest.
	MaxLevel = 3
)

// A Spec is the flags of `podschool incident`. In one release it always gives the same incident.
type Spec struct {
	Level  int
	Seed   uint64
	App    string   // empty for any
	Topics []string // none for all
}

// ID is that of the lab, such as incident-2-4711+shop+dns.
func (s Spec) ID() string {
	parts := []string{fmt.Sprintf("%s-%d-%d", Name, s.Level, s.Seed)}
	if s.App != "" {
		parts = append(parts, s.App)
	}
	return strings.Join(append(parts, s.Topics...), "+")
}

// Command starts the same incident again.
func (s Spec) Command() string {
	command := fmt.Sprintf("podschool incident --level %d --seed %d", s.Level, s.Seed)
	if s.App != "" {
		command += " --app " + s.App
	}
	if len(s.Topics) > 0 {
		command += " --topics " + strings.Join(s.Topics, ",")
	}
	return command
}

// Length is the time that plans and interviews allow.
func (s Spec) Length() time.Duration { return time.Duration(2+4*s.Level) * time.Minute }

// IsID is true of the id of a generated lab, of any release.
func IsID(id string) bool {
	_, _, ok := splitID(id)
	return ok
}

// WithSeed is the id of the incident that has another seed, and is otherwise the same.
func WithSeed(id string, seed uint64) string {
	spec, filters, _ := splitID(id)
	spec.Seed = seed
	spec.Topics = filters // The app, if there is one, comes first in both.
	return spec.ID()
}

// LevelOf is 0 for the id of any other lab.
func LevelOf(id string) int {
	spec, _, ok := splitID(id)
	if !ok {
		return 0
	}
	return spec.Level
}

func splitID(id string) (spec Spec, filters []string, ok bool) {
	parts := strings.Split(strings.ToLower(id), "+")
	numbers, hasName := strings.CutPrefix(parts[0], Name+"-")
	levelText, seedText, _ := strings.Cut(numbers, "-")
	level, levelErr := strconv.Atoi(levelText)
	seed, seedErr := strconv.ParseUint(seedText, 10, 64)
	return Spec{Level: level, Seed: seed}, parts[1:], hasName && levelErr == nil && seedErr == nil
}

// DrawID draws the incident that an id stands for.
func (c *Catalogue) DrawID(id string) (Incident, error) {
	spec, err := c.ParseID(id)
	if err != nil {
		return Incident{}, err
	}
	return c.Draw(spec)
}

// ParseID is the inverse of Spec.ID.
func (c *Catalogue) ParseID(id string) (Spec, error) {
	spec, filters, ok := splitID(id)
	if !ok {
		return Spec{}, usererr.Errorf("%.80q is not an incident id, such as incident-2-4711", id)
	}
	if len(filters) > 0 && (slices.Contains(c.AppNames(), filters[0]) || strings.Contains(filters[0], ".")) {
		spec.App = filters[0]
		filters = filters[1:]
	}
	spec.Topics = filters
	return c.Validated(spec)
}

// Validated checks what a user has asked for, and gives its names one spelling and one order.
func (c *Catalogue) Validated(spec Spec) (Spec, error) {
	if spec.Level < 1 || spec.Level > MaxLevel {
		return Spec{}, usererr.Errorf("an incident's level is from 1 to %d", MaxLevel)
	}
	spec.App = strings.ToLower(strings.TrimSpace(spec.App))
	if !slices.Contains(c.AppNames(), spec.App) && c.teams[teamapp.ID(spec.App)] != nil {
		spec.App = teamapp.ID(spec.App)
	}
	if spec.App != "" && !slices.Contains(c.AppNames(), spec.App) {
		return Spec{}, usererr.Wrap(suggest.Unknown("app", spec.App, c.AppNames()))
	}
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	topics := strings.FieldsFunc(strings.ToLower(strings.Join(spec.Topics, " ")), isSeparator)
	known := c.Topics()
	for _, topic := range topics {
		if !slices.Contains(known, topic) {
			return Spec{}, usererr.Wrap(suggest.Unknown("topic", topic, known))
		}
	}
	slices.Sort(topics)
	spec.Topics = slices.Compact(topics)
	return spec, nil
}
