package task

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/podschool/podschool/internal/tomlfile"
)

// maxNames keeps the largest sheet within the list of names.
const maxNames = 6

var placeholder = regexp.MustCompile(`@[a-z][a-z0-9_]*@`)

// Draws say what the placeholders of a task stand for.
type Draws struct {
	Names   []string            `toml:"names"`   // each is a word that no other placeholder of the sheet has
	Numbers map[string][]int    `toml:"numbers"` // the least and the most
	Choices map[string][]string `toml:"choices"`
}

func (d Draws) validate(file *tomlfile.File) {
	if len(d.Names) > maxNames {
		file.Reject("draw.names", fmt.Sprintf("may have %d at most", maxNames))
	}
	for key, bounds := range d.Numbers {
		if len(bounds) != 2 || bounds[0] >= bounds[1] {
			file.Reject("draw.numbers."+key, "must be [LEAST, MOST]")
		}
	}
	for key, choices := range d.Choices {
		if len(choices) < 2 {
			file.Reject("draw.choices."+key, "needs two or more")
		}
	}
}

// No word is a part of another, so that a check for one cannot be met by another.
var (
	namespaces = strings.Fields(`amazon andes arctic atlas baltic borneo congo danube everest fiji ganges gobi hudson indus
		jordan kenya loire malta mekong nepal oslo pampas quebec rhine sahara seine sinai tiber urals volga yukon zambezi`)
	names = strings.Fields(`accounts adverts alerts archive assets auction badges banners basket billing bookings bundles
		calendar campaign careers carrier catalog charts checkout claims comments contacts coupons courier credits deals
		depot digest dispatch docs drafts drivers editor exports feeds fleet forecast forum freight gallery geocoder gifts
		grades guides harbour helpdesk hotels imports inbox indexer insights invoices journal kiosk leads ledger lessons
		library listings locker loyalty mailer maps market menus messages meters notices offers orders outbox parcels
		payouts payroll permits photos planner playlist podcasts polls portal pricing profiles quotes radar ranking ratings
		receipts recipes refunds rentals reports returns reviews rewards roster routing scanner scores search sensors
		shelves shifts shipping signup stock studio surveys taxes tickets timers tours tracker trains uploads vendors
		videos vouchers wallet weather webshop widgets wiki wishlist`)
)

// A dealer hands out the values of one sheet.
type dealer struct {
	random     *rand.Rand
	namespaces []string
	names      []string
}

func newDealer(seed uint64) *dealer {
	random := rand.New(rand.NewPCG(seed, 1))
	return &dealer{random: random, namespaces: shuffled(random, namespaces), names: shuffled(random, names)}
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func take(words *[]string) string {
	word := (*words)[0]
	*words = (*words)[1:]
	return word
}

// Values are what a task's placeholders stand for, by their names.
type Values map[string]string

// Deal draws the names and numbers of up to MaxTasks tasks. The same tasks and seed give the same values.
func Deal(tasks []*Task, seed uint64) []Values {
	dealer := newDealer(seed)
	var all []Values
	for _, t := range tasks {
		all = append(all, dealer.deal(t.Draws))
	}
	return all
}

func (d *dealer) deal(draws Draws) Values {
	v := Values{"ns": take(&d.namespaces)}
	for _, key := range draws.Names {
		v[key] = take(&d.names)
	}
	for _, key := range slices.Sorted(maps.Keys(draws.Numbers)) {
		bounds := draws.Numbers[key]
		v[key] = strconv.Itoa(bounds[0] + d.random.IntN(bounds[1]-bounds[0]+1))
	}
	for _, key := range slices.Sorted(maps.Keys(draws.Choices)) {
		choices := draws.Choices[key]
		v[key] = choices[d.random.IntN(len(choices))]
	}
	return v
}

// fill replaces the placeholders of a text.
func (v Values) fill(text string) (string, error) {
	var err error
	filled := placeholder.ReplaceAllStringFunc(text, func(match string) string {
		value, known := v[strings.Trim(match, "@")]
		if !known {
			err = fmt.Errorf("%s is not drawn; add it under [draw]", match)
		}
		return value
	})
	return filled, err
}
