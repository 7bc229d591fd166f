package labapp

import "net/http"

// grpcHealth writes gRPC's one health message by hand, which spares the image the whole library.
func (w *webServer) grpcHealth(rw http.ResponseWriter, r *http.Request) {
	const (
		serving    = 1
		notServing = 2
	)
	w.hangIfFaulty(r.Context())
	status := byte(serving)
	if w.fault() != none && w.fault() != broken {
		status = notServing
	}
	rw.Header().Set("Content-Type", "application/grpc")
	rw.Header().Set(http.TrailerPrefix+"Grpc-Status", "0")
	// Not compressed, two bytes long: field 1 is the status. An error means that the client has gone.
	_, _ = rw.Write([]byte{0, 0, 0, 0, 2, 1 << 3, status})
}
