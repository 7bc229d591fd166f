package protocol

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
)

// Board fetches the board. Like every method in this file, it needs the instructor's key.
func (c *Client) Board(ctx context.Context) (Board, error) {
	return call[Board](ctx, c, http.MethodGet, "board", None{})
}

// Change fetches the setup, applies edit to it, stores it, and returns the stored setup.
func (c *Client) Change(ctx context.Context, edit func(*Setup) error) (Setup, error) {
	setup, err := call[Setup](ctx, c, http.MethodGet, "setup", None{})
	if err != nil {
		return setup, err
	}
	if err := edit(&setup); err != nil {
		return setup, err
	}
	return call[Setup](ctx, c, http.MethodPut, "setup", setup)
}

// PutPack uploads an archive, which learners get once the setup lists it.
func (c *Client) PutPack(ctx context.Context, name string, archive []byte) error {
	_, err := c.send(ctx, http.MethodPut, "packs/"+url.PathEscape(name), archive)
	return err
}

// Results fetches the report, in JSON.
func (c *Client) Results(ctx context.Context) ([]byte, error) {
	return c.send(ctx, http.MethodGet, "report", nil)
}

// PutRoster replaces the roster. Those who have joined keep their seats.
func (c *Client) PutRoster(ctx context.Context, roster Roster) (RosterChange, error) {
	return call[RosterChange](ctx, c, http.MethodPut, "roster", roster)
}

// Record fetches one learner's results, with the evidence of their causes.
func (c *Client) Record(ctx context.Context, seat int) (Record, error) {
	return call[Record](ctx, c, http.MethodGet, fmt.Sprint("seats/", seat), None{})
}

// Groups lists the roster's groups.
func (c *Client) Groups(ctx context.Context) ([]string, error) {
	return call[[]string](ctx, c, http.MethodGet, "groups", None{})
}

// PutExtraTime replaces a learner's extra time.
func (c *Client) PutExtraTime(ctx context.Context, seat int, extra ExtraTime) error {
	_, err := call[None](ctx, c, http.MethodPut, fmt.Sprint("seats/", seat, "/extra-time"), extra)
	return err
}

// LowerHand says that a learner has been helped.
func (c *Client) LowerHand(ctx context.Context, seat int) error {
	_, err := call[None](ctx, c, http.MethodDelete, fmt.Sprint("seats/", seat, "/hand"), None{})
	return err
}

// MoveSeat is the instructor's Move, for a learner who lost their laptop. It revokes the seat's existing keys.
func (c *Client) MoveSeat(ctx context.Context, seat int) (string, error) {
	return call[string](ctx, c, http.MethodPost, fmt.Sprint("seats/", seat, "/move"), None{})
}

// Remove deletes a learner, with their results.
func (c *Client) Remove(ctx context.Context, seat int) error {
	_, err := call[None](ctx, c, http.MethodDelete, fmt.Sprint("seats/", seat), None{})
	return err
}
