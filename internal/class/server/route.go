package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/podschool/podschool/internal/class/protocol"
)

func refuse(status int, format string, args ...any) error {
	return protocol.StatusError{Status: status, Reason: fmt.Sprintf(format, args...)}
}

// A route answers with an error, or else writes its own answer.
type route func(http.ResponseWriter, *http.Request) error

func (do route) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if err := do(w, request); err != nil {
		refusal := protocol.StatusError{Status: http.StatusInternalServerError, Reason: err.Error()}
		errors.As(err, &refusal)
		http.Error(w, refusal.Reason, refusal.Status)
	}
}

func readBody(w http.ResponseWriter, request *http.Request, limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, limit))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the request is over the limit of %d MiB", limit>>20)
	}
	return body, err
}

func inJSON[In, Out any](do func(context.Context, In) (Out, error)) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		body, err := readBody(w, request, protocol.MaxBody)
		if err != nil {
			return err
		}
		var in In
		if err := json.Unmarshal(body, &in); err != nil && len(body) > 0 {
			return refuse(http.StatusBadRequest, "the request is malformed: %v", err)
		}
		out, err := do(request.Context(), in)
		if err != nil {
			return err
		}
		w.Header().Set("Content-Type", "application/json")
		return json.NewEncoder(w).Encode(out)
	}
}

func forSeat[In, Out any](find func(*http.Request) (*seat, error), do func(context.Context, *seat, In) (Out, error)) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		s, err := find(request)
		if err != nil {
			return err
		}
		return inJSON(func(ctx context.Context, in In) (Out, error) { return do(ctx, s, in) })(w, request)
	}
}
