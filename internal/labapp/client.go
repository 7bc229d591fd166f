package labapp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	requestTimeout = 5 * time.Second
	maxBody        = 1 << 20
	sampleSize     = 20
)

// A Reply is the outcome of one request: a body, or why there is none.
type Reply struct {
	Body  string `json:"body,omitempty"`
	Error string `json:"error,omitempty"`
}

// get makes one request on a new connection, so that a Service picks a backend for each.
func (p Process) get(ctx context.Context, url string) (string, error) {
	if !strings.Contains(url, "://") {
		url = "http://" + url
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", err
	}
	client := http.Client{Timeout: requestTimeout, Transport: &http.Transport{
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
			return p.Network.Dial(ctx, address)
		},
	}}
	response, err := client.Do(request)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("server returned error: %s %s", response.Proto, response.Status)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBody))
	return string(body), err
}

// wget knows the one form that people type in a pod: wget -qO- URL.
func wget(ctx context.Context, p Process) error {
	urls := slices.DeleteFunc(slices.Clone(p.Args[1:]), func(arg string) bool {
		return slices.Contains([]string{"-q", "-O", "-", "-O-", "-qO", "-qO-"}, arg)
	})
	if len(urls) != 1 || strings.HasPrefix(urls[0], "-") {
		return errors.New("usage: wget -qO- URL")
	}
	body, err := p.get(ctx, urls[0])
	fmt.Fprint(p.Stdout, body)
	return err
}

// sample prints the replies to a run of requests as JSON, up to the first that fails.
// A failed request is a result and not an error, so a grader can tell it from a probe that never ran.
func sample(ctx context.Context, p Process) error {
	if len(p.Args) != 2 {
		return errors.New("usage: sample URL")
	}
	var replies []Reply
	for range sampleSize {
		body, err := p.get(ctx, p.Args[1])
		if err != nil {
			replies = append(replies, Reply{Error: err.Error()})
			break
		}
		replies = append(replies, Reply{Body: body})
	}
	return json.NewEncoder(p.Stdout).Encode(replies)
}
