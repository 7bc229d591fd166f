package server

import (
	"context"
	"net/http"

	"k8s.io/utils/lru"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/packs"
)

var errWrongCode = refuse(http.StatusUnauthorized, "the class does not take this code, which may be used up or over a day old; ask the instructor for another")

// A gate is the room's routes, with who may use each.
type gate struct {
	*Room
	code    protocol.Code // without its secret
	hashes  Hashes
	doorman doorman
}

func (r *Room) routes(code protocol.Code, hashes Hashes) http.Handler {
	g, mux := &gate{r, code, hashes, doorman{limiters: lru.New(addresses)}}, http.NewServeMux()
	for pattern, handler := range map[string]route{
		"GET /v1/join":         g.joiner(g.offer),
		"POST /v1/join":        g.joiner(g.admit),
		"POST /v1/me/events":   forSeat(g.learner, r.report),
		"POST /v1/me/move":     forSeat(g.learner, g.moveCode),
		"PUT /v1/me/screen":    forSeat(g.learner, r.takeScreen),
		"DELETE /v1/me":        g.leave,
		"GET /v1/packs/{name}": g.getPack,

		"GET /v1/board":                g.instructor(inJSON(r.board)),
		"GET /v1/report":               g.instructor(inJSON(r.results)),
		"GET /v1/setup":                g.instructor(inJSON(r.currentSetup)),
		"PUT /v1/setup":                g.instructor(inJSON(r.putSetup)),
		"PUT /v1/roster":               g.instructor(inJSON(r.putRoster)),
		"PUT /v1/packs/{name}":         g.instructor(g.takePack),
		"GET /v1/seats/{seat}":         g.instructor(forSeat(g.numbered, r.record)),
		"GET /v1/seats/{seat}/screen":  g.instructor(forSeat(g.numbered, r.screen)),
		"DELETE /v1/seats/{seat}":      g.instructor(forSeat(g.numbered, r.remove)),
		"DELETE /v1/seats/{seat}/hand": g.instructor(forSeat(g.numbered, r.lowerHand)),
		"POST /v1/seats/{seat}/move":   g.instructor(forSeat(g.numbered, g.replaceLaptop)),

		"GET /v1/seats":    g.gateway(inJSON(r.takenSeats)),
		"GET /board/{key}": g.page,
	} {
		mux.Handle(pattern, handler)
	}
	return mux
}

func (g *gate) offer(move string) route {
	return inJSON(func(context.Context, protocol.None) (protocol.Offer, error) {
		g.mu.RLock()
		defer g.mu.RUnlock()
		offer := protocol.Offer{Class: g.setup.Name}
		if moving, ok := g.tokens[move]; ok {
			offer.Learner = moving.seat.Name
		}
		return offer, nil
	})
}

func (g *gate) admit(move string) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		welcome := protocol.JoinResponse{Token: g.visitorOf(request).Token}
		return inJSON(func(ctx context.Context, who protocol.Entry) (protocol.JoinResponse, error) {
			return welcome, g.join(ctx, move, who, hashOf(welcome.Token))
		})(w, request)
	}
}

func (g *gate) moveCode(ctx context.Context, s *seat, _ protocol.None) (string, error) {
	secret, err := g.moveSecret(ctx, s)
	code := protocol.Code{Address: g.code.Address, Pin: g.code.Pin, Secret: secret}
	if g.hosted() {
		return code.Short(), err
	}
	return code.String(), err
}

func (g *gate) replaceLaptop(ctx context.Context, s *seat, none protocol.None) (string, error) {
	if err := g.revokeLaptops(ctx, s); err != nil {
		return "", err
	}
	return g.moveCode(ctx, s, none)
}

func (g *gate) leave(w http.ResponseWriter, request *http.Request) error {
	return forSeat(g.learner, func(ctx context.Context, _ *seat, none protocol.None) (protocol.None, error) {
		return none, g.revoke(ctx, bearer(request))
	})(w, request)
}

func (g *gate) getPack(w http.ResponseWriter, request *http.Request) error {
	if _, err := g.learner(request); err != nil {
		return err
	}
	archive, err := g.pack(request.Context(), request.PathValue("name"))
	if err == nil {
		w.Header().Set("Content-Type", "application/octet-stream")
		_, err = w.Write(archive)
	}
	return err
}

func (g *gate) takePack(w http.ResponseWriter, request *http.Request) error {
	archive, err := readBody(w, request, packs.MaxArchive)
	if err != nil {
		return err
	}
	return g.putPack(request.Context(), request.PathValue("name"), archive)
}
