package labapp

import (
	"strconv"
	"strings"
)

const (
	// StandIn is the image that plays each container of a team's app.
	StandIn = "podschool.test/stand-in:1.0"
	// StandInProgram is its command, and StandInProbe takes the place of an exec probe's program.
	StandInProgram = "stand-in"
	StandInProbe   = "stand-in-probe"
	// RoleVariable has a Role, in JSON.
	RoleVariable = "PODSCHOOL_ROLE"
)

// A Role is what a real image would have built in: where it listens, what it needs, and whom it calls.
type Role struct {
	Name       string       `json:"name"`
	Ports      []int32      `json:"ports,omitempty"`
	TLSPorts   []int32      `json:"tls,omitempty"` // those of Ports that take TLS too
	ProbePaths []string     `json:"probes,omitempty"`
	Variables  []string     `json:"variables,omitempty"`
	Files      []string     `json:"files,omitempty"`
	Calls      []Dependency `json:"calls,omitempty"`
	Once       bool         `json:"once,omitempty"` // it ends when its calls have been answered
}

// A Dependency is at the address in a variable, or else at a fixed one.
type Dependency struct {
	Variable string `json:"variable,omitempty"`
	Port     int32  `json:"port,omitempty"` // for a variable that has none
	Address  string `json:"address,omitempty"`
}

// AddressIn reads a URL, HOST:PORT, a bare host, or the first of a list of those. The port is 0 if there is none.
func AddressIn(value string) (host string, port int32, ok bool) {
	address := strings.TrimSpace(value)
	if _, rest, isURL := strings.Cut(address, "://"); isURL {
		address = strings.TrimLeft(rest, "/") // gRPC writes dns:///HOST.
	}
	if end := strings.IndexAny(address, "/?;"); end >= 0 {
		address = address[:end]
	}
	address = address[strings.LastIndex(address, "@")+1:]
	address, _, _ = strings.Cut(address, ",")
	host, portText, hasPort := strings.Cut(address, ":")
	number, err := strconv.ParseUint(portText, 10, 16)
	return host, int32(number), validHost.MatchString(host) && (!hasPort || err == nil)
}
