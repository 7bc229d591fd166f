package probes

import (
	"context"
	"fmt"
	"net"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials/insecure"
	health "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
)

// checkGRPC gives the same error messages as upstream's prober, whose dialer cannot be replaced.
func checkGRPC(ctx context.Context, dial Dialer, address, service string, timeout time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	conn, err := grpc.NewClient("passthrough:///"+address, grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(ctx context.Context, address string) (net.Conn, error) { return dial(ctx, "tcp", address) }))
	if err != nil {
		return err
	}
	defer conn.Close()
	for state := conn.GetState(); state != connectivity.Ready; state = conn.GetState() {
		conn.Connect()
		changed := conn.WaitForStateChange(ctx, state)
		if !changed {
			return fmt.Errorf("timeout: failed to connect service %q within %v: %w", address, timeout, ctx.Err())
		}
	}
	reply, err := health.NewHealthClient(conn).Check(ctx, &health.HealthCheckRequest{Service: service})
	switch {
	case status.Code(err) == codes.DeadlineExceeded:
		return fmt.Errorf("timeout: health rpc did not complete within %v", timeout)
	case err != nil:
		return fmt.Errorf("error: health rpc probe failed: %w", err)
	case reply.Status != health.HealthCheckResponse_SERVING:
		return fmt.Errorf("service unhealthy (responded with %q)", reply.Status)
	}
	return nil
}
