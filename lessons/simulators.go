package lessons

import "regexp"

const simulatorCommand = "podschool sim "

var simulatorListing = regexp.MustCompile("^" + fence + "sh\n" + simulatorCommand + "(.*)\n" + fence)

// Simulators returns the names of the simulators that the chapter embeds, in order. Each is an sh listing that holds
// only `podschool sim NAME`.
func (c Chapter) Simulators() []string {
	var names []string
	for _, b := range blocks(c.Text) {
		if found := simulatorListing.FindStringSubmatch(b.text); found != nil {
			names = append(names, found[1])
		}
	}
	return names
}
