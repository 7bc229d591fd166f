package proc

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/miekg/dns"
)

// DNSTrace is the environment variable that the grader sets for its own commands in a pod. It names
// a file, which gets the name of each DNS query on a line. The queries are tagged, so that the
// embedded cluster's DNS can leave them out of the log that learners read.
const DNSTrace = "PODSCHOOL_DNS_TRACE"

// Trace records and tags a query, if the process has DNSTrace set.
func (p *Process) Trace(query *dns.Msg) error {
	name := p.Getenv(DNSTrace)
	if name == "" {
		return nil
	}
	options := query.SetEdns0(dns.MinMsgSize, false).IsEdns0()
	options.Option = append(options.Option, &dns.EDNS0_LOCAL{Code: dns.EDNS0LOCALSTART})

	file, err := p.OpenFile(p.Abs(name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, query.Question[0].Name)
	return errors.Join(err, file.Close())
}

// IsTraced reports whether Trace has tagged a query.
func IsTraced(query *dns.Msg) bool {
	options := query.IsEdns0()
	return options != nil && slices.ContainsFunc(options.Option, func(option dns.EDNS0) bool {
		return option.Option() == dns.EDNS0LOCALSTART
	})
}
