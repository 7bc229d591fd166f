package embedded

import (
	"context"
	"errors"
	"net"
	"os"

	"github.com/spf13/pflag"
	apiserver "k8s.io/kubernetes/cmd/kube-apiserver/app"
	"k8s.io/kubernetes/cmd/kube-apiserver/app/options"
)

// runAPIServer stands in for upstream's command, whose flags can neither take an
// open port nor add an admission plugin.
func runAPIServer(args []string) error {
	server := options.NewServerRunOptions()
	addAdmissionPlugins(server.Admission.GenericAdmission)
	flags := pflag.NewFlagSet(apiServerName, pflag.ContinueOnError)
	for _, set := range server.Flags().FlagSets {
		flags.AddFlagSet(set)
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	if err := server.GenericServerRunOptions.ComponentGlobalsRegistry.Set(); err != nil {
		return err
	}
	port, err := net.FileListener(os.NewFile(apiPortFD, "API port"))
	if err != nil {
		return err
	}
	server.SecureServing.Listener = port

	ctx := context.Background()
	completed, err := server.Complete(ctx)
	if err != nil {
		return err
	}
	if err := errors.Join(completed.Validate()...); err != nil {
		return err
	}
	return serveAPI(ctx, completed)
}

// serveAPI is upstream's Run, with a quicker bootstrap, other dialers and a guard on the audit log.
func serveAPI(ctx context.Context, options options.CompletedOptions) error {
	config, err := apiserver.NewConfig(options)
	if err != nil {
		return err
	}
	if err := useFastBootstrap(config.KubeAPIs.ControlPlane.Generic); err != nil {
		return err
	}
	dir := clusterDir(os.Getenv("HOME"))
	replaceEgressDialers(&config.KubeAPIs.ControlPlane, dir.socket(egressSocket))
	outermost := config.Aggregator.GenericConfig
	outermost.AuditBackend = strictAudit{outermost.AuditBackend}
	completed, err := config.Complete()
	if err != nil {
		return err
	}
	chain, err := apiserver.CreateServerChain(completed)
	if err != nil {
		return err
	}
	prepared, err := chain.PrepareRun()
	if err != nil {
		return err
	}
	return prepared.Run(ctx)
}
