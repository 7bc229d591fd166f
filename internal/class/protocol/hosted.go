package protocol

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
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

// SeatHealth is the state of a seat's pod.
type SeatHealth struct {
	Seat    int    `json:"seat"`
	Name    string `json:"name,omitempty"` // of its learner, which the server adds
	Ready   bool   `json:"ready"`
	Problem string `json:"problem,omitempty"`
	Remedy  string `json:"remedy,omitempty"`
}

// Health is the gateway's last report, which leaves out the seats that are stopped.
type Health struct {
	Age   time.Duration `json:"age"`   // negative if there has been none
	Seats []SeatHealth  `json:"seats"` // by number
}

// WantedSeats has the numbers of the seats that have a learner, and of those that must run though nobody is connected.
type WantedSeats struct {
	Taken []int `json:"taken"`
	Ahead []int `json:"ahead"`
}

// Ahead asks for seats to run before their learners come.
type Ahead struct {
	Seats int       `json:"seats"`
	Until time.Time `json:"until"`
}

// Seats reports the seats' health, and returns those that are wanted. Only the gateway may call it.
func (c *Client) Seats(ctx context.Context, health []SeatHealth) (WantedSeats, error) {
	return call[WantedSeats](ctx, c, http.MethodPost, "seats", health)
}

// Health is for the instructor of a hosted class.
func (c *Client) Health(ctx context.Context) (Health, error) {
	return call[Health](ctx, c, http.MethodGet, "health", None{})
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
