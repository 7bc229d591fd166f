package embedded

import (
	"fmt"
	"net/url"
	"time"

	"go.etcd.io/etcd/server/v3/embed"
)

// etcd wants host:port even of a socket, and takes that as a file name in the
// working folder. Only the cluster's owner can enter that folder.
var etcdURL = url.URL{Scheme: "unix", Host: "etcd:0"}

func startEtcd(dir clusterDir, stop func(error)) error {
	config := embed.NewConfig()
	config.Dir = dir.path("etcd")
	config.ListenClientUrls = []url.URL{etcdURL}
	config.AdvertiseClientUrls = []url.URL{etcdURL}
	config.ListenPeerUrls = nil
	config.LogLevel = "error"
	config.UnsafeNoFsync = true // The data dies with the processes anyway.
	// A lone member elects itself while the API server loads. Faster ticks would only cost an idle lab CPU.
	config.TickMs = 100
	config.ElectionMs = 500
	config.BackendBatchInterval = time.Second
	etcd, err := embed.StartEtcd(config)
	if err != nil {
		return err
	}
	go func() {
		select {
		case err := <-etcd.Err():
			stop(fmt.Errorf("etcd ended: %w", err))
		case <-etcd.Server.StopNotify():
			stop(fmt.Errorf("etcd ended: %s", dir.lastLogLine(supervisorName)))
		}
	}()
	return nil
}
