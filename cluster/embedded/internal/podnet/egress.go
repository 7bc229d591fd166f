package podnet

import (
	"context"
	"io"
	"net"
	"net/http"
	"time"
)

const egressTimeout = 10 * time.Second

// ServeEgress is the HTTP CONNECT proxy through which the API server reaches
// kubelets, webhooks, aggregated APIs and the targets of the proxy subresources.
func (n *Network) ServeEgress(listener net.Listener) error {
	// A host that is on no network: its loopback has no open port.
	from := &Host{network: n}
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), egressTimeout)
		defer cancel()
		target, err := from.DialAddress(ctx, r.URL.Host)
		client, _, hijackErr := http.NewResponseController(w).Hijack()
		if hijackErr != nil {
			return
		}
		defer client.Close()
		if err != nil {
			// The API server shows only the status line.
			_ = (&http.Response{ProtoMajor: 1, ProtoMinor: 1, StatusCode: http.StatusBadGateway, Status: err.Error()}).Write(client)
			return
		}
		defer target.Close()
		if _, err := io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n"); err == nil {
			Splice(client, target)
		}
	})}
	return server.Serve(listener)
}

// Splice copies both ways until either side ends.
func Splice(a, b io.ReadWriter) {
	ended := make(chan struct{}, 2)
	relay := func(to io.Writer, from io.Reader) {
		_, _ = io.Copy(to, from) // A broken connection ends it like a closed one.
		ended <- struct{}{}
	}
	go relay(a, b)
	go relay(b, a)
	<-ended
}
