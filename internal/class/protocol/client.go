package protocol

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"
)

const requestTimeout = time.Minute

// Key is a credential: a server's address, the fingerprint of its certificate, and a bearer token.
type Key struct {
	Address string `json:"address"`
	Pin     string `json:"pin"`
	Token   string `json:"token"`
}

// Key returns a credential that is valid only for Offer and Join.
func (c Code) Key() Key { return Key{Address: c.Address, Pin: c.Pin, Token: c.Secret} }

// StatusError is a 4xx response: the server rejected the request. Any other error may be temporary.
type StatusError struct {
	Status int
	Reason string
}

func (r StatusError) Error() string { return r.Reason }

// StatusOf returns the HTTP status with which the server rejected a request, or 0 for any other error.
func StatusOf(err error) int {
	rejected, _ := errors.AsType[StatusError](err)
	return rejected.Status
}

// NeedsID reports whether a join failed because the roster could not identify the learner.
func NeedsID(err error) bool {
	status := StatusOf(err)
	return status == http.StatusNotFound || status == http.StatusUnprocessableEntity
}

// NeedsName reports whether a join failed because the learner gave no name, and an id alone was not enough.
func NeedsName(err error) bool { return StatusOf(err) == http.StatusBadRequest }

// Client talks to one class server, and reuses its connection.
type Client struct {
	key    Key
	header http.Header
	http   *http.Client
}

// Dial returns a client, which connects on its first request. It ignores proxies, since the server is usually on the
// local network.
func Dial(key Key) *Client {
	config := &tls.Config{
		InsecureSkipVerify: true, // VerifyConnection replaces the default check.
		VerifyConnection:   key.verifyServer,
	}
	return &Client{
		key:    key,
		header: http.Header{"Authorization": {"Bearer " + key.Token}},
		http: &http.Client{
			Timeout:       requestTimeout,
			Transport:     &http.Transport{TLSClientConfig: config},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
}

// verifyServer accepts the pinned certificate. It also accepts one that the system trusts for the host, so that an
// instructor can renew a certificate given with --cert.
func (k Key) verifyServer(state tls.ConnectionState) error {
	leaf := state.PeerCertificates[0]
	chain := x509.NewCertPool()
	if PinOf(leaf) == k.Pin {
		return nil
	}
	for _, certificate := range state.PeerCertificates[1:] {
		chain.AddCert(certificate)
	}
	host, _, _ := net.SplitHostPort(k.Address) // The address is valid, since it was dialled.
	if _, err := leaf.Verify(x509.VerifyOptions{DNSName: host, Intermediates: chain}); err != nil {
		return errors.New("what answers there is not this class's server, so nothing was sent")
	}
	return nil
}

// Close ends the connection.
func (c *Client) Close() { c.http.CloseIdleConnections() }

func (c *Client) send(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, "https://"+c.key.Address+"/v1/"+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = c.header.Clone()
	response, err := c.http.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return nil, fmt.Errorf("the class server at %s cannot be reached: %w", c.key.Address, failure.Err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxResponse))
	reason := Clip(string(answer[:min(len(answer), MaxText)]), MaxText)
	switch response.StatusCode / 100 {
	case 2:
		return answer, err
	case 4:
		return nil, StatusError{Status: response.StatusCode, Reason: reason}
	default:
		return nil, fmt.Errorf("the class server failed: %s", reason)
	}
}

// None is an empty request or response body.
type None struct{}

// call sends a JSON request, and decodes the JSON response.
func call[Out, In any](ctx context.Context, c *Client, method, path string, in In) (Out, error) {
	var out Out
	request, err := json.Marshal(in)
	if err != nil {
		return out, err
	}
	response, err := c.send(ctx, method, path, request)
	if err != nil {
		return out, err
	}
	err = json.Unmarshal(response, &out)
	return out, err
}

// Offer asks what the join code is for. It sends nothing about the learner.
func (c *Client) Offer(ctx context.Context) (Offer, error) {
	return call[Offer](ctx, c, http.MethodGet, "join", None{})
}

// Join exchanges the join code for the learner's own key.
func (c *Client) Join(ctx context.Context, who Entry) (Key, error) {
	response, err := call[JoinResponse](ctx, c, http.MethodPost, "join", who)
	return Key{Address: c.key.Address, Pin: c.key.Pin, Token: response.Token}, err
}

// Report sends events, and returns once the server has stored them. With no events, it only fetches the view.
func (c *Client) Report(ctx context.Context, now time.Time, events []Event) (LearnerView, error) {
	return call[LearnerView](ctx, c, http.MethodPost, "me/events", Batch{SentAt: now, Events: events})
}

// Leave revokes this key. The class keeps the learner's results.
func (c *Client) Leave(ctx context.Context) error {
	_, err := call[None](ctx, c, http.MethodDelete, "me", None{})
	return err
}

// Move returns a code that joins another laptop to the learner's seat.
func (c *Client) Move(ctx context.Context) (string, error) {
	return call[string](ctx, c, http.MethodPost, "me/move", None{})
}

// Pack downloads a pack's archive.
func (c *Client) Pack(ctx context.Context, name string) ([]byte, error) {
	return c.send(ctx, http.MethodGet, "packs/"+url.PathEscape(name), nil)
}
