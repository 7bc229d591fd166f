package protocol

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// The headers with which a hosted class's gateway speaks for a visitor.
const (
	GatewayHeader = "Podschool-Gateway"
	AddressHeader = "Podschool-Address"
	TokenHeader   = "Podschool-Token"
)

// A Visitor is someone at the gateway.
type Visitor struct {
	Address string // for which failed tries are counted
	Token   string // that they have once they join; it follows from their ssh key
}

// DialFor is Dial, for the gateway, which proves itself with a token of its own.
func DialFor(key Key, gatewayToken string, v Visitor) *Client {
	c := Dial(key)
	c.header.Set(GatewayHeader, gatewayToken)
	c.header.Set(AddressHeader, v.Address)
	c.header.Set(TokenHeader, v.Token)
	return c
}

// Seats gives the gateway the number of each seat that is taken.
func (c *Client) Seats(ctx context.Context) ([]int, error) {
	return call[[]int](ctx, c, http.MethodGet, "seats", None{})
}

// ShowScreen sends what the learner's screen has now. The server keeps it only while the instructor looks.
func (c *Client) ShowScreen(ctx context.Context, screen string) error {
	_, err := call[None](ctx, c, http.MethodPut, "me/screen", screen)
	return err
}

// Screen asks a hosted seat to show its screen for a moment, and returns the last that it showed, if any.
func (c *Client) Screen(ctx context.Context, seat int) (string, error) {
	return call[string](ctx, c, http.MethodGet, fmt.Sprint("seats/", seat, "/screen"), None{})
}

// Short is the code for a hosted class, where ssh has found the server and knows it already.
func (c Code) Short() string { return c.Secret[:SecretSize] + "-" + c.Secret[SecretSize:] }

// asHex takes the letters that hex lacks for the digits that they look like.
var asHex = strings.NewReplacer("-", "", "–", "", " ", "", "o", "0", "l", "1", "i", "1")

// ParseShortCode returns the secret.
func ParseShortCode(text string) (string, error) {
	secret := asHex.Replace(strings.ToLower(strings.TrimSpace(text)))
	if raw, err := hex.DecodeString(secret); err != nil || len(raw) != SecretSize {
		return "", errors.New("that is no join code; one has two groups of five, like 3f9a1-c07b2")
	}
	return secret, nil
}
