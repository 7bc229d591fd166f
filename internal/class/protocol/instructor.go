package protocol

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
)

// Board needs the instructor's key, as all that follows does.
func (c *Client) Board(ctx context.Context) (Board, error) {
	return call[Board](ctx, c, http.MethodGet, "board", None{})
}

// Change edits the setup, and returns it as it then is.
func (c *Client) Change(ctx context.Context, edit func(*Setup) error) (Setup, error) {
	setup, err := call[Setup](ctx, c, http.MethodGet, "setup", None{})
	if err == nil {
		err = edit(&setup)
	}
	if err != nil {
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

// Record has one learner's evidence.
func (c *Client) Record(ctx context.Context, seat int) (Record, error) {
	return call[Record](ctx, c, http.MethodGet, fmt.Sprint("seats/", seat), None{})
}

// LowerHand says that a learner has been helped.
func (c *Client) LowerHand(ctx context.Context, seat int) error {
	_, err := call[None](ctx, c, http.MethodDelete, fmt.Sprint("seats/", seat, "/hand"), None{})
	return err
}

// MoveSeat is Move, for a learner whose laptop is lost.
func (c *Client) MoveSeat(ctx context.Context, seat int) (string, error) {
	return call[string](ctx, c, http.MethodPost, fmt.Sprint("seats/", seat, "/move"), None{})
}

// Remove deletes a learner, with their results.
func (c *Client) Remove(ctx context.Context, seat int) error {
	_, err := call[None](ctx, c, http.MethodDelete, fmt.Sprint("seats/", seat), None{})
	return err
}
