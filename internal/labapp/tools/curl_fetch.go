package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http/httptrace"
	"net/netip"
	"strings"
	"syscall"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

func (t *transfer) get(ctx context.Context, q query, text, output string) error {
	t.status = 0
	t.received = 0
	t.local = netip.AddrPort{}
	t.remote = netip.AddrPort{}
	var err error
	q.url, err = parseURL(text)
	if err != nil || q.url.Host == "" {
		return curlError{3, "URL using bad/illegal format or missing URL"}
	}
	ctx, cancel := context.WithTimeout(ctx, seconds(cmp.Or(t.maxTime, math.Inf(1))))
	defer cancel()
	return t.fetch(ctx, q, output, "", time.Now(), 50)
}

func (t *transfer) trying(address string) {
	if t.verbose {
		t.printStderr("*   Trying " + address + "...\n")
	}
}

func (t *transfer) connected(host string, info httptrace.GotConnInfo) {
	t.local, _ = netip.ParseAddrPort(info.Conn.LocalAddr().String()) // A TCP address always parses.
	t.remote, _ = netip.ParseAddrPort(info.Conn.RemoteAddr().String())
	if t.verbose && info.Reused {
		t.printStderr("* Re-using existing connection with host " + host + "\n")
	} else if t.verbose {
		t.printStderr(fmt.Sprintf("* Connected to %s (%s) port %d\n", host, t.remote.Addr(), t.remote.Port()))
	}
}

// fetch carries along the headers that -i shows of earlier redirects.
func (t *transfer) fetch(ctx context.Context, q query, output, headers string, start time.Time, redirectsLeft int) error {
	if !isHTTP(q.url) {
		return curlError{1, fmt.Sprintf("Protocol %q not supported", q.url.Scheme)}
	}
	trace := &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) { t.connected(q.url.Hostname(), info) }}
	request, err := q.request(httptrace.WithClientTrace(ctx, trace))
	if err != nil {
		return curlError{43, "A libcurl function was given a bad argument"}
	}
	response, err := t.client.Do(request)
	if t.verbose && t.remote.IsValid() {
		t.printStderr(headerText("> ", request.Method+" "+q.url.RequestURI()+" HTTP/1.1\r\n> Host: "+request.Host, request.Header, "\r\n"))
	}
	if err != nil {
		return t.networkError(q.url, err, start)
	}
	defer response.Body.Close()
	t.status = response.StatusCode
	if t.verbose {
		t.printStderr(headerText("< ", statusLine(response), response.Header, "\r\n"))
	}
	if (t.include || t.head) && len(headers) < proc.MaxRead {
		headers += headerText("", statusLine(response), response.Header, "\r\n")
	}
	if next, redirected := q.redirect(response); t.follow && redirected {
		if redirectsLeft == 0 {
			return curlError{47, "Maximum (50) redirects followed"}
		}
		return t.fetch(ctx, next, output, headers, start, redirectsLeft-1)
	}
	if t.failEarly && t.status >= 400 {
		return curlError{22, fmt.Sprint("The requested URL returned error: ", t.status)}
	}
	body := io.TeeReader(t.paced(ctx, response.Body), writerFunc(func(chunk []byte) error {
		t.received += len(chunk)
		return nil
	}))
	err = t.save(output, io.MultiReader(strings.NewReader(headers), body))
	if err == nil || errors.Is(err, syscall.EPIPE) || errors.Is(err, writeError()) {
		return err
	}
	return t.networkError(q.url, err, start)
}

func (t *transfer) save(name string, body io.Reader) (err error) {
	out := t.Stdout
	if name != "-" {
		file, problem := t.OpenFile(t.Abs(name), replaceFile, 0o644)
		if problem != nil {
			return writeError()
		}
		defer func() { err = cmp.Or(err, file.Close()) }()
		out = file
	}
	_, err = io.Copy(writerFunc(func(chunk []byte) error {
		_, err := out.Write(chunk)
		if err != nil && !errors.Is(err, syscall.EPIPE) {
			return writeError()
		}
		return err
	}), body)
	return err
}
