package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/tui/theme"
)

const queriesPerGuess = 2

type dnsView struct{ Lookup }

func newDNSView() view {
	return &dnsView{Lookup{Name: "api.payments.example", Namespace: "demo", Ndots: 5}}
}

func (v *dnsView) inputs() []input {
	return []input{
		choice("name", &v.Name, "api.payments.example", "api.payments.example.", "mirror.example", "mirror.example.",
			"cart", "cart.demo", "cart.demo.svc", "cart.demo.svc.cluster.local", "cart.demo.svc.cluster.local."),
		choice("namespace", &v.Namespace, "demo", "default", "example"),
		count("ndots", &v.Ndots, 0, 15),
	}
}

func (v *dnsView) draw(width, _ int) []string {
	const labelWidth = 8
	guesses := v.Guesses()
	candidates := v.candidates()
	lines := slices.Concat(
		wrap(heading("Search", labelWidth), strings.Join(v.searchList(), " "), width),
		wrap(heading("Order", labelWidth), v.order(), width),
		blank,
		[]string{heading("Names", labelWidth) + bad + "NXDOMAIN  " + good + "found  " + theme.Faint.Render("·") + " not asked"})
	for i, name := range candidates {
		// What the app wrote stands out from what the resolver added.
		asked := theme.Bold.Render(v.Name) + strings.TrimPrefix(name, v.Name)
		switch {
		case i >= len(guesses):
			lines = append(lines, theme.Faint.Render("  · "+name))
		case guesses[i].Found:
			lines = append(lines, "  "+good+asked)
		default:
			lines = append(lines, "  "+bad+asked)
		}
	}
	const records = "Service cart in namespace demo, and Service mirror in namespace example. " +
		"Outside: api.payments.example and mirror.example."
	return slices.Concat(
		lines,
		blank,
		v.outcome(guesses, width),
		blank,
		wrap(heading("Exist", labelWidth), records, width),
	)
}

func (v *dnsView) order() string {
	switch {
	case v.complete():
		return "The name ends in a dot, so it is tried as written, and in no other way."
	case v.dots() >= v.Ndots:
		return fmt.Sprintf("%s ≥ ndots %d: as written first, and then the search list.", theme.Count(v.dots(), "dot"), v.Ndots)
	}
	return fmt.Sprintf("%s < ndots %d: the search list first, and as written last.", theme.Count(v.dots(), "dot"), v.Ndots)
}

func (v *dnsView) outcome(guesses []Guess, width int) []string {
	last := guesses[len(guesses)-1]
	sum := fmt.Sprintf("%s × %d types (A, AAAA) = %d queries", theme.Count(len(guesses), "name"), queriesPerGuess, len(guesses)*queriesPerGuess)
	switch {
	case !last.Found:
		return wrap(bad, sum+", and the lookup fails. A bare name is completed only with the pod's own namespace.", width)
	case slices.Contains(outsideRecords, v.Name+".") && slices.Contains(serviceRecords, last.Name):
		return wrap(bad, sum+", and the wrong answer. The first name that exists wins, so a Service hides the outside host.", width)
	case len(guesses) > 1:
		return wrap(warning, fmt.Sprintf("%s. %d are wasted on names that do not exist.", sum, (len(guesses)-1)*queriesPerGuess), width)
	}
	return wrap(good, sum+". The first guess is right, so none is wasted.", width)
}
