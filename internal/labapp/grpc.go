package labapp

import "net/http"

const grpcHealthPath = "/grpc.health.v1.Health/Check"

func (w *webServer) grpcHealth(rw http.ResponseWriter, r *http.Request) {
	w.hangIfFaulty(r.Context())
	writeGRPCHealth(rw, w.fault() == none || w.fault() == broken)
}

// writeGRPCHealth writes gRPC's one health message by hand, which spares the image the whole library.
func writeGRPCHealth(w http.ResponseWriter, healthy bool) {
	const (
		serving    = 1
		notServing = 2
	)
	status := byte(notServing)
	if healthy {
		status = serving
	}
	w.Header().Set("Content-Type", "application/grpc")
	w.Header().Set(http.TrailerPrefix+"Grpc-Status", "0")
	// Not compressed, two bytes long: field 1 is the status. An error means that the client has gone.
	_, _ = w.Write([]byte{0, 0, 0, 0, 2, 1 << 3, status})
}
