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

func statusErrorf(status int, format string, args ...any) error {
	return protocol.StatusError{Status: status, Reason: fmt.Sprintf(format, args...)}
}

// route is an HTTP handler that either writes a response or returns an error.
type route func(http.ResponseWriter, *http.Request) error

func (do route) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if err := do(w, request); err != nil {
		failure, ok := errors.AsType[protocol.StatusError](err)
		if !ok {
			failure = protocol.StatusError{Status: http.StatusInternalServerError, Reason: err.Error()}
		}
		http.Error(w, failure.Reason, failure.Status)
	}
}

func readBody(w http.ResponseWriter, request *http.Request, limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, limit))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, statusErrorf(http.StatusRequestEntityTooLarge, "the request is over the limit of %d MiB", limit>>20)
	}
	return body, err
}

// jsonRoute makes a route of a function whose request and response are JSON.
func jsonRoute[In, Out any](do func(context.Context, In) (Out, error)) route {
	return jsonRouteWithin(protocol.MaxBody, do)
}

func jsonRouteWithin[In, Out any](limit int64, do func(context.Context, In) (Out, error)) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		body, err := readBody(w, request, limit)
		if err != nil {
			return err
		}
		var in In
		if err := json.Unmarshal(body, &in); err != nil && len(body) > 0 {
			return statusErrorf(http.StatusBadRequest, "the request is malformed: %v", err)
		}
		out, err := do(request.Context(), in)
		if err != nil {
			return err
		}
		w.Header().Set("Content-Type", "application/json")
		return json.NewEncoder(w).Encode(out)
	}
}

// seatRoute is jsonRoute for a function that also needs a seat, which find takes from the request.
func seatRoute[In, Out any](find func(*http.Request) (*seat, error), do func(context.Context, *seat, In) (Out, error)) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		s, err := find(request)
		if err != nil {
			return err
		}
		handle := jsonRoute(func(ctx context.Context, in In) (Out, error) { return do(ctx, s, in) })
		return handle(w, request)
	}
}
