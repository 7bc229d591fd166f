package server

import (
	"context"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/ratelimit"
	"github.com/podschool/podschool/internal/packs"
)

var errWrongCode = statusErrorf(http.StatusUnauthorized, "the class does not take this code, which may be used up or over a day old; ask the instructor for another")

// api is the HTTP API of a class. It authenticates each request, and passes it to the store.
type api struct {
	*store
	code        protocol.Code // without its secret
	hashes      Hashes
	failedJoins *ratelimit.ByAddress
}

func (st *store) routes(code protocol.Code, hashes Hashes) http.Handler {
	a := &api{
		store:       st,
		code:        code,
		hashes:      hashes,
		failedJoins: ratelimit.New(rate.Every(failureInterval), failureBurst),
	}
	routes := map[string]route{
		"GET /v1/join":         a.withJoinCode(a.offer),
		"POST /v1/join":        a.withJoinCode(a.handleJoin),
		"POST /v1/me/events":   seatRoute(a.seatByToken, st.receiveEvents),
		"POST /v1/me/move":     seatRoute(a.seatByToken, a.moveCode),
		"PUT /v1/me/screen":    seatRoute(a.seatByToken, st.putScreen),
		"DELETE /v1/me":        a.leave,
		"GET /v1/packs/{name}": a.downloadPack,

		"GET /v1/board":                   a.instructorOnly(jsonRoute(st.board)),
		"GET /v1/report":                  a.instructorOnly(jsonRoute(st.results)),
		"GET /v1/setup":                   a.instructorOnly(jsonRoute(st.currentSetup)),
		"PUT /v1/setup":                   a.instructorOnly(jsonRoute(st.putSetup)),
		"PUT /v1/roster":                  a.instructorOnly(jsonRouteWithin(protocol.MaxRosterBody, st.putRoster)),
		"GET /v1/groups":                  a.instructorOnly(jsonRoute(st.groups)),
		"PUT /v1/packs/{name}":            a.instructorOnly(a.uploadPack),
		"GET /v1/seats/{seat}":            a.instructorOnly(seatRoute(a.seatByNumber, st.record)),
		"GET /v1/seats/{seat}/screen":     a.instructorOnly(seatRoute(a.seatByNumber, st.screen)),
		"PUT /v1/seats/{seat}/extra-time": a.instructorOnly(seatRoute(a.seatByNumber, st.putExtraTime)),
		"DELETE /v1/seats/{seat}":         a.instructorOnly(seatRoute(a.seatByNumber, st.remove)),
		"DELETE /v1/seats/{seat}/hand":    a.instructorOnly(seatRoute(a.seatByNumber, st.lowerHand)),
		"POST /v1/seats/{seat}/move":      a.instructorOnly(seatRoute(a.seatByNumber, a.replaceLaptop)),

		"POST /v1/seats":   a.gatewayOnly(jsonRouteWithin(protocol.MaxRosterBody, st.wantedSeats)),
		"GET /v1/health":   a.instructorOnly(jsonRoute(st.seatsHealth)),
		"GET /board/{key}": a.page,
	}
	mux := http.NewServeMux()
	for pattern, handler := range routes {
		mux.Handle(pattern, handler)
	}
	return mux
}

func (a *api) offer(move string) route {
	return jsonRoute(func(context.Context, protocol.None) (protocol.Offer, error) {
		a.mu.RLock()
		defer a.mu.RUnlock()
		offer := protocol.Offer{Class: a.setup.Name}
		if moving, ok := a.tokens[move]; ok {
			offer.Learner = moving.seat.Name
		}
		return offer, nil
	})
}

func (a *api) handleJoin(move string) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		token := a.visitorOf(request).Token
		handle := jsonRoute(func(ctx context.Context, who protocol.Entry) (protocol.JoinResponse, error) {
			return protocol.JoinResponse{Token: token}, a.join(ctx, move, who, hashOf(token))
		})
		return handle(w, request)
	}
}

func (a *api) moveCode(ctx context.Context, s *seat, _ protocol.None) (string, error) {
	secret, err := a.moveSecret(ctx, s)
	if err != nil {
		return "", err
	}
	code := protocol.Code{Address: a.code.Address, Pin: a.code.Pin, Secret: secret}
	if a.hosted() {
		return code.Short(), nil
	}
	return code.String(), nil
}

func (a *api) replaceLaptop(ctx context.Context, s *seat, none protocol.None) (string, error) {
	if err := a.revokeLaptops(ctx, s); err != nil {
		return "", err
	}
	return a.moveCode(ctx, s, none)
}

func (a *api) leave(w http.ResponseWriter, request *http.Request) error {
	handle := seatRoute(a.seatByToken, func(ctx context.Context, _ *seat, _ protocol.None) (protocol.None, error) {
		return protocol.None{}, a.revoke(ctx, tokenHash(request))
	})
	return handle(w, request)
}

func (a *api) downloadPack(w http.ResponseWriter, request *http.Request) error {
	if _, err := a.seatByToken(request); err != nil {
		return err
	}
	archive, err := a.pack(request.Context(), request.PathValue("name"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, err = w.Write(archive)
	return err
}

func (a *api) uploadPack(w http.ResponseWriter, request *http.Request) error {
	archive, err := readBody(w, request, packs.MaxArchive)
	if err != nil {
		return err
	}
	return a.putPack(request.Context(), request.PathValue("name"), archive)
}
