package tools

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"maps"
	"math"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"
)

// newClient leaves redirects to its caller, and trusts only the given roots.
func (c *call) newClient(roots *x509.CertPool, insecure bool) (*http.Client, *http.Transport) {
	transport := c.Transport()
	transport.TLSClientConfig = &tls.Config{RootCAs: roots, InsecureSkipVerify: insecure}
	transport.MaxResponseHeaderBytes = 256 << 10
	noRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &http.Client{Transport: transport, CheckRedirect: noRedirect}, transport
}

// A query is an HTTP request that can be sent again to another URL.
type query struct {
	method, body, agent string
	url                 *url.URL
	headers             []string
}

func parseURL(text string) (*url.URL, error) {
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	return url.Parse(text)
}

func isHTTP(u *url.URL) bool { return u.Scheme == "http" || u.Scheme == "https" }

func portOf(u *url.URL) string {
	return cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
}

func (q query) request(ctx context.Context) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, q.method, q.url.String(), strings.NewReader(q.body))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"User-Agent": {q.agent}, "Accept": {"*/*"}}
	if q.body != "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for _, header := range q.headers {
		if name, value, ok := strings.Cut(header, ":"); ok {
			request.Header.Set(name, strings.TrimSpace(value))
		}
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host)
	request.Header.Del("Host")
	return request, nil
}

// redirect returns the query that a response redirects to, if it does.
func (q query) redirect(response *http.Response) (query, bool) {
	next, err := response.Location()
	if err != nil || response.StatusCode/100 != 3 {
		return q, false
	}
	if next.Host != q.url.Host {
		q.headers = slices.DeleteFunc(slices.Clone(q.headers), func(header string) bool {
			name, _, _ := strings.Cut(strings.ToLower(header), ":")
			return name == "host" || name == "authorization" || name == "cookie"
		})
	}
	q.url = next
	if q.method == http.MethodPost && response.StatusCode < http.StatusTemporaryRedirect {
		q.method = http.MethodGet
		q.body = ""
	}
	return q, true
}

func headerText(prefix, firstLine string, header http.Header, ending string) string {
	text := prefix + firstLine + ending
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			text += prefix + name + ": " + value + ending
		}
	}
	return text + prefix + ending
}

func statusLine(response *http.Response) string { return response.Proto + " " + response.Status }

func unresolved(err error) bool {
	_, ok := errors.AsType[*net.DNSError](err)
	return ok
}

func untrusted(err error) bool {
	_, ok := errors.AsType[*tls.CertificateVerificationError](err)
	return ok
}

// A dialError says which address could not be reached.
type dialError struct {
	ip netip.Addr
	error
}

func (e dialError) Unwrap() error { return e.error }

// connect is Process.Connect with a time limit, where zero is none, and an error that names the address.
// It calls trying before each attempt.
func (c *call) connect(ctx context.Context, address string, limit time.Duration, trying func(address string)) (conn net.Conn, err error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(limit, seconds(math.Inf(1))))
	defer cancel()
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	ips, err := c.Lookup(ctx, host)
	for _, ip := range ips {
		target := net.JoinHostPort(ip.String(), port)
		trying(target)
		conn, err = c.Connect(ctx, target)
		if err == nil {
			break
		}
		err = dialError{ip, err}
	}
	return conn, err
}

// idleConn fails a read that waits too long. A limit of zero is none.
type idleConn struct {
	net.Conn
	limit time.Duration
}

func (c idleConn) Read(buffer []byte) (int, error) {
	if c.limit > 0 {
		_ = c.SetReadDeadline(time.Now().Add(c.limit)) // If it is closed, the read says so.
	}
	return c.Conn.Read(buffer)
}
