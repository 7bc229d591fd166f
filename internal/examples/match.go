package examples

import (
	"regexp"
	"slices"
	"strings"
)

// varying is what differs from run to run: UIDs, times, addresses, generated names and ages.
var varying = regexp.MustCompile(strings.Join([]string{
	`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`,
	`\d{4}-\d\d-\d\dT[\d:.]+Z`,
	`\b(10|172)\.\d+\.\d+\.\d+`,
	`-[bcdfghjklmnpqrstvwxz2456789]{5}\b`,
	`\b(\d+m)?\d+s\b`,
}, "|"))

func normalize(text string) string {
	return strings.Join(strings.Fields(varying.ReplaceAllString(text, "_")), " ")
}

// matches ignores how lines are wrapped, and the order of a table's rows. In shown, "..." stands for any text.
func matches(shown, printed string) bool {
	parts := strings.Split(normalize(shown), "...")
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(strings.TrimSpace(part))
	}
	pattern := regexp.MustCompile("^" + strings.Join(parts, ".*") + "$")
	return pattern.MatchString(normalize(printed)) || slices.Equal(rows(shown), rows(printed))
}

func rows(text string) []string {
	var all []string
	for line := range strings.Lines(text) {
		all = append(all, normalize(line))
	}
	slices.Sort(all)
	return all
}
