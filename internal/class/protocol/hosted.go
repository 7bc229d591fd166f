package protocol

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// The headers that a hosted class's gateway adds when it acts on behalf of a visitor.
const (
	GatewayHeader = "Podschool-Gateway"
	AddressHeader = "Podschool-Address"
	TokenHeader   = "Podschool-Token"
)

// Visitor is someone who has connected to the ssh gateway.
type Visitor struct {
	Address string // failed joins are counted by address
	Token   string // derived from their ssh key; it becomes their token when they join
}

// DialFor is Dial for the gateway, which acts on behalf of a visitor and authenticates with its own token.
func DialFor(key Key, gatewayToken string, v Visitor) *Client {
	c := Dial(key)
	c.header.Set(GatewayHeader, gatewayToken)
	c.header.Set(AddressHeader, v.Address)
	c.header.Set(TokenHeader, v.Token)
	return c
}

// Seats returns the numbers of the seats that are taken. Only the gateway may call it.
func (c *Client) Seats(ctx context.Context) ([]int, error) {
	return call[[]int](ctx, c, http.MethodGet, "seats", None{})
}

// ShowScreen uploads the learner's current screen. The server keeps it only while the instructor is watching.
func (c *Client) ShowScreen(ctx context.Context, screen string) error {
	_, err := call[None](ctx, c, http.MethodPut, "me/screen", screen)
	return err
}

// Screen asks a hosted seat to share its screen for a few seconds, and returns the latest one, if any.
func (c *Client) Screen(ctx context.Context, seat int) (string, error) {
	return call[string](ctx, c, http.MethodGet, fmt.Sprint("seats/", seat, "/screen"), None{})
}

// Short formats the code for a hosted class. It has only the secret, since ssh finds and authenticates the server.
func (c Code) Short() string { return c.Secret[:SecretSize] + "-" + c.Secret[SecretSize:] }

// toHex drops separators, and maps the letters that hex lacks to the digits that they resemble.
var toHex = strings.NewReplacer("-", "", "–", "", " ", "", "o", "0", "l", "1", "i", "1")

// ParseShortCode parses the output of Code.Short, and returns the secret.
func ParseShortCode(text string) (string, error) {
	secret := toHex.Replace(strings.ToLower(strings.TrimSpace(text)))
	raw, err := hex.DecodeString(secret)
	if err != nil || len(raw) != SecretSize {
		return "", errors.New("that is no join code; one has two groups of five, like 3f9a1-c07b2")
	}
	return secret, nil
}
