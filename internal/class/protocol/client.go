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

const requestLimit = time.Minute

// A Key lets its holder reach one server, as one person.
type Key struct {
	Address string `json:"address"`
	Pin     string `json:"pin"`
	Token   string `json:"token"`
}

// Key is good for Offer and Join.
func (c Code) Key() Key { return Key{c.Address, c.Pin, c.Secret} }

// A StatusError is the server's answer to a request that is at fault. Any other error may pass.
type StatusError struct {
	Status int
	Reason string
}

func (r StatusError) Error() string { return r.Reason }

// NeedsID is true of a failed join in which the roster could not tell who the learner is.
func NeedsID(err error) bool {
	refusal, _ := errors.AsType[StatusError](err)
	return refusal.Status == http.StatusNotFound || refusal.Status == http.StatusUnprocessableEntity
}

// NeedsName is true of a failed join in which the learner gave no name, and an id alone did not do.
func NeedsName(err error) bool {
	refusal, _ := errors.AsType[StatusError](err)
	return refusal.Status == http.StatusBadRequest
}

// A Client keeps its connection open.
type Client struct {
	key    Key
	header http.Header
	http   *http.Client
}

// Dial connects with the first request. It uses no proxy, which a classroom's address would mean nothing to.
func Dial(key Key) *Client {
	config := &tls.Config{InsecureSkipVerify: true, VerifyConnection: key.recognise} // recognise takes the usual check's place
	return &Client{key, http.Header{"Authorization": {"Bearer " + key.Token}}, &http.Client{
		Timeout: requestLimit, Transport: &http.Transport{TLSClientConfig: config},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// recognise also takes a certificate that the system trusts for the host, so that one of the instructor's own can be renewed.
func (k Key) recognise(state tls.ConnectionState) error {
	leaf, chain := state.PeerCertificates[0], x509.NewCertPool()
	if PinOf(leaf) == k.Pin {
		return nil
	}
	for _, certificate := range state.PeerCertificates[1:] {
		chain.AddCert(certificate)
	}
	host, _, _ := net.SplitHostPort(k.Address) // With no host, nothing was dialled.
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
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	switch reason := Clip(string(answer[:min(len(answer), MaxText)]), MaxText); response.StatusCode / 100 {
	case 2:
		return answer, err
	case 4:
		return nil, StatusError{response.StatusCode, reason}
	default:
		return nil, fmt.Errorf("the class server failed: %s", reason)
	}
}

// None is a request or an answer with nothing in it.
type None struct{}

func call[Out, In any](ctx context.Context, c *Client, method, path string, in In) (out Out, err error) {
	body, err := json.Marshal(in)
	if err == nil {
		body, err = c.send(ctx, method, path, body)
	}
	if err == nil {
		err = json.Unmarshal(body, &out)
	}
	return out, err
}

// Offer says what a code is for, and shares nothing.
func (c *Client) Offer(ctx context.Context) (Offer, error) {
	return call[Offer](ctx, c, http.MethodGet, "join", None{})
}

// Join trades a code for a learner's own key.
func (c *Client) Join(ctx context.Context, who Entry) (Key, error) {
	welcome, err := call[JoinResponse](ctx, c, http.MethodPost, "join", who)
	return Key{c.key.Address, c.key.Pin, welcome.Token}, err
}

// Report returns once the server has the events on its disk. With none, it only fetches the notice.
func (c *Client) Report(ctx context.Context, now time.Time, events []Event) (LearnerView, error) {
	return call[LearnerView](ctx, c, http.MethodPost, "me/events", Batch{now, events})
}

// Leave ends this key. The results stay with the class.
func (c *Client) Leave(ctx context.Context) error {
	_, err := call[None](ctx, c, http.MethodDelete, "me", None{})
	return err
}

// Move gives a code for the learner's next laptop.
func (c *Client) Move(ctx context.Context) (string, error) {
	return call[string](ctx, c, http.MethodPost, "me/move", None{})
}

// Pack fetches the archive of one.
func (c *Client) Pack(ctx context.Context, name string) ([]byte, error) {
	return c.send(ctx, http.MethodGet, "packs/"+url.PathEscape(name), nil)
}
