package deploy

import (
	"context"
	"net"
	"time"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/podschool/podschool/internal/class/hosted/gateway"
	"github.com/podschool/podschool/internal/class/hosted/seats"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/jsonfile"
)

// The paths and ports here are those of class.yaml.
const settingsDir = "/etc/podschool/"

type serverSettings struct {
	Name string `json:"name"`
	server.Hosting
}

// RunServer is the entry point of the class server's container.
func RunServer(ctx context.Context) error {
	settings, err := jsonfile.Read[serverSettings](settingsDir + "server.json")
	if err != nil {
		return err
	}
	const certificate = settingsDir + "certificate.pem"
	srv, err := server.Start(ctx, server.Options{
		Dir:     "/var/lib/podschool/class",
		Name:    settings.Name,
		Listen:  ":7443",
		Cert:    certificate,
		Key:     certificate,
		Hosting: settings.Hosting,
	})
	if err != nil {
		return err
	}
	return srv.Run(ctx)
}

// RunGateway is the entry point of the gateway's container.
func RunGateway(ctx context.Context) error {
	settings, err := jsonfile.Read[gateway.Settings](settingsDir + "gateway.json")
	if err != nil {
		return err
	}
	config, err := rest.InClusterConfig()
	if err != nil {
		return err
	}
	// A first visit takes five requests, and a whole class arrives at once.
	config.QPS = 50
	config.Burst = 200
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", ":2222")
	if err != nil {
		return err
	}
	g := &gateway.Gateway{
		Settings:      settings,
		SeatManager:   seats.NewManager(ctx, client, config, settings.Namespace, settings.StorageClass, settings.Seat),
		Class:         "127.0.0.1:7443",
		ClassForSeats: seats.ClassAddress,
		KeepAlive:     20 * time.Second, // Some load balancers wait only a minute.
	}
	return g.Serve(ctx, listener)
}
