package tools

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"syscall"
)

// A download is one run of wget.
type download struct {
	*call
	client                     *http.Client
	quiet, showHeaders, spider bool
	output                     string
	mode                       int // how the output is opened
}

func wget(ctx context.Context, c *call) error {
	d := &download{call: c, mode: replaceFile}
	q := query{method: http.MethodGet, agent: "Wget"}
	c.flags.BoolVarP(&d.quiet, "quiet", "q", false, "")
	c.flags.BoolVarP(&d.showHeaders, "server-response", "S", false, "")
	c.flags.BoolVar(&d.spider, "spider", false, "")
	c.flags.StringVarP(&d.output, "output-document", "O", "", "")
	c.flags.StringArrayVar(&q.headers, "header", nil, "")
	c.flags.StringVar(&q.body, "post-data", "", "")
	c.flags.StringP("tries", "t", "", "")
	timeout := c.flags.Float64P("timeout", "T", 900, "")
	insecure := c.flags.Bool("no-check-certificate", false, "")
	urls, err := c.parse(c.Args[1:], 1)
	if err != nil {
		return err
	}
	if c.flags.Changed("post-data") {
		q.method = http.MethodPost
	}
	client, transport := c.newClient(x509.NewCertPool(), *insecure)
	transport.DialContext = func(_ context.Context, _, address string) (net.Conn, error) {
		conn, err := c.connect(ctx, address, seconds(*timeout), func(target string) {
			d.progress(fmt.Sprintf("Connecting to %s (%s)\n", strings.TrimSuffix(address, ":80"), target))
		})
		if err != nil {
			return nil, err
		}
		return idleConn{conn, seconds(*timeout)}, nil
	}
	d.client = client
	for _, text := range urls {
		q.url, err = parseURL(text)
		if err != nil || !isHTTP(q.url) {
			return errors.New("not an http or ftp url: " + text)
		}
		if err := d.fetch(ctx, q, cmp.Or(d.output, fileOf(q.url), "index.html"), 16); err != nil {
			return err
		}
	}
	return nil
}

func fileOf(u *url.URL) string { return u.Path[strings.LastIndex(u.Path, "/")+1:] }

func (d *download) progress(text string) {
	if !d.quiet {
		d.printStderr(text)
	}
}

func (d *download) fetch(ctx context.Context, q query, name string, redirectsLeft int) error {
	request, err := q.request(ctx)
	if err != nil {
		return err
	}
	response, err := d.client.Do(request)
	if err != nil {
		return wgetError(q.url, err)
	}
	defer response.Body.Close()
	if d.showHeaders {
		d.printStderr(headerText("  ", statusLine(response), response.Header, "\n"))
	}
	next, redirected := q.redirect(response)
	switch {
	case redirectsLeft == 0:
		return errors.New("too many redirections")
	case redirected:
		return d.fetch(ctx, next, name, redirectsLeft-1)
	case response.StatusCode >= 300:
		return errors.New("server returned error: " + statusLine(response))
	case d.spider:
		d.progress("remote file exists\n")
		return nil
	}
	err = d.save(name, d.paced(ctx, response.Body))
	if timedOut(err) {
		return wgetError(q.url, err)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("connection closed prematurely")
	}
	return err
}

func (d *download) save(name string, body io.Reader) error {
	if name == "-" {
		_, err := io.Copy(d.Stdout, body)
		return err
	}
	if d.output == "" {
		d.mode = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	}
	file, err := d.OpenFile(d.Abs(name), d.mode, 0o644)
	if err != nil {
		return errors.New(cant("open", name) + ": " + reason(err))
	}
	d.mode = appendFile // With -O, further URLs go to the same file.
	d.progress("saving to '" + name + "'\n")
	_, err = io.Copy(file, body)
	err = cmp.Or(err, file.Close())
	if err == nil {
		d.progress("'" + name + "' saved\n")
	}
	return err
}

func wgetError(u *url.URL, err error) error {
	dial, unreached := errors.AsType[dialError](err)
	switch {
	case unresolved(err):
		return fmt.Errorf("bad address '%s'", u.Host)
	case timedOut(err):
		return errors.New("download timed out")
	case unreached:
		return fmt.Errorf("can't connect to remote host (%s): %s", dial.ip, reason(err))
	case untrusted(err):
		return errors.New("TLS error: certificate verify failed")
	case errors.Is(err, syscall.ECONNRESET):
		return errors.New("error getting response: " + reason(err))
	}
	return errors.New("error getting response")
}
