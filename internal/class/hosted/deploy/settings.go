package deploy

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// A setting is a flag, with its values as they are typed. One that is off or empty may have none.
type setting struct {
	flag   string
	values []string
}

func (p Plan) settings() []setting {
	quoted := func(values ...string) []string {
		var all []string
		for _, value := range withoutEmpty(values) {
			all = append(all, " "+strconv.Quote(value))
		}
		return all
	}
	plain := func(value string) []string { return []string{" " + value} }
	ifOn := func(on bool) []string {
		if on {
			return []string{"=true"}
		}
		return nil
	}
	return []setting{
		{"namespace", plain(p.Namespace)},
		{"existing-namespace", ifOn(p.ExistingNamespace)},
		{"image", plain(p.Image)},
		{"pull-secret", quoted(p.PullSecret)},
		{"name", quoted(p.Name)},
		{"seats", plain(strconv.Itoa(p.Seats))},
		{"idle", plain(p.Idle.String())},
		{"storage-class", quoted(p.StorageClass)},
		{"node-selector", quoted(p.NodeSelector...)},
		{"toleration", quoted(p.Tolerations...)},
		{"seat-requests", quoted(p.SeatRequests)},
		{"seat-limits", quoted(p.SeatLimits)},
		{"service-type", plain(string(p.ServiceType()))},
		{"service-annotation", quoted(p.ServiceAnnotations...)},
		{"address", quoted(p.Address)},
		{"ssh-port", plain(strconv.Itoa(p.SSHPort))},
		{"https-port", plain(strconv.Itoa(p.HTTPSPort))},
		{"allow-unenforced-policies", ifOn(p.AllowUnenforced)},
	}
}

// String is the plan as flags.
func (p Plan) String() string {
	var flags []string
	for _, s := range p.settings() {
		for _, value := range s.values {
			flags = append(flags, "--"+s.flag+value)
		}
	}
	return strings.Join(flags, " ")
}

// ChangesFrom has a line for each setting that differs from an earlier plan's.
func (p Plan) ChangesFrom(earlier Plan) []string {
	text := func(s setting) string { return cmp.Or(strings.TrimLeft(strings.Join(s.values, ""), " ="), "none") }
	var changes []string
	before := earlier.settings()
	for i, after := range p.settings() {
		if text(after) != text(before[i]) {
			changes = append(changes, fmt.Sprintf("--%s from %s to %s", after.flag, text(before[i]), text(after)))
		}
	}
	return changes
}
