package tools

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/miekg/dns"

	"github.com/podschool/podschool/internal/labapp/proc"
)

func nslookup(ctx context.Context, c *call) error {
	var operands []string
	types := []uint16{dns.TypeA, dns.TypeAAAA}
	for _, arg := range c.Args[1:] {
		option, value, _ := strings.Cut(arg, "=")
		switch {
		case option == "-type" || option == "-query" || option == "-q":
			types = []uint16{dns.StringToType[strings.ToUpper(value)]}
			if types[0] == dns.TypeNone {
				return fmt.Errorf("invalid query type \"%s\"", value)
			}
		case strings.HasPrefix(arg, "-"):
			c.fail("unrecognized option: " + arg[1:])
		default:
			operands = append(operands, arg)
		}
	}
	if c.failed || len(operands) == 0 || len(operands) > 2 {
		return c.usage()
	}
	config, err := c.ResolvConf()
	if err != nil {
		return err
	}
	name := operands[0]
	if reverse, err := dns.ReverseAddr(name); err == nil {
		name = reverse
		types = []uint16{dns.TypePTR}
	} else if _, valid := dns.IsDomainName(name); !valid {
		return fmt.Errorf("'%s' is not a legal name", name)
	}
	if len(operands) == 2 {
		config.Servers = operands[1:]
	}
	for _, server := range config.Servers {
		address, err := netip.ParseAddrPort(server)
		if err != nil {
			ips, err := c.Lookup(ctx, server)
			if err != nil {
				return fmt.Errorf("couldn't get address for '%s': not found", server)
			}
			address = netip.AddrPortFrom(ips[0], 53)
		}
		answer, err := c.walkSearchList(ctx, config, address, name, types)
		if err == nil {
			return c.print(fmt.Sprintf("Server:\t\t%s\nAddress:\t%s#%d\n\n%s\n", server, address.Addr(), address.Port(), answer))
		}
	}
	c.failed = true
	return c.print(";; connection timed out; no servers could be reached\n\n")
}

// walkSearchList formats the answer for the first name that has one. It fails if the server is silent.
func (c *call) walkSearchList(ctx context.Context, config *dns.ClientConfig, server netip.AddrPort, name string, types []uint16) (string, error) {
	code := dns.RcodeNameError
	exists := false
	for _, candidate := range config.NameList(name) {
		if _, valid := dns.IsDomainName(candidate); !valid {
			continue
		}
		var lines []string
		for _, recordType := range types {
			reply, err := proc.Query(ctx, c.Process, server, candidate, recordType, time.Duration(config.Timeout)*time.Second)
			if err != nil {
				return "", err
			}
			code = reply.Rcode
			if code != dns.RcodeSuccess {
				continue // Like busybox and like an app's resolver, it asks for each type whatever the other got.
			}
			exists = true
			for _, record := range reply.Answer {
				if line := describeRecord(record); !slices.Contains(lines, line) {
					lines = append(lines, line)
				}
			}
		}
		if len(lines) > 0 {
			return strings.Join(lines, "\n") + "\n", nil
		}
	}
	name = strings.TrimSuffix(name, ".")
	if exists {
		return "*** Can't find " + name + ": No answer\n", nil
	}
	c.failed = true
	return "** server can't find " + name + ": " + dns.RcodeToString[code] + "\n", nil
}

func describeRecord(record dns.RR) string {
	header := record.Header()
	name := strings.TrimSuffix(header.Name, ".")
	value := strings.TrimPrefix(record.String(), header.String())
	if header.Rrtype == dns.TypeA || header.Rrtype == dns.TypeAAAA {
		return "Name:\t" + name + "\nAddress: " + value
	}
	labels := map[uint16]string{dns.TypeSRV: "service", dns.TypeCNAME: "canonical name", dns.TypePTR: "name", dns.TypeTXT: "text"}
	return name + "\t" + cmp.Or(labels[header.Rrtype], dns.TypeToString[header.Rrtype]) + " = " + value
}
