package instructor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/server"
)

// StartServer starts the class in dir on this machine. Each flag that is not among those given keeps its value from the last start.
func StartServer(ctx context.Context, dir string, options server.Options, given []string, say func(string)) (*server.Server, error) {
	if err := deploy.AdoptPending(ctx, dir); err != nil {
		return nil, err
	}
	if deploy.IsHosted(dir) {
		return nil, errors.New("this home has a hosted class; for another, set PODSCHOOL_HOME to another folder")
	}
	last, err := server.LastOptions(dir)
	if err != nil {
		return nil, err
	}
	keep := func(flag string, value *string, lastValue string) {
		if lastValue != "" && lastValue != *value && !slices.Contains(given, flag) {
			*value = lastValue
			say(fmt.Sprintf("Keeping --%s %s", flag, lastValue))
		}
	}
	keep("listen", &options.Listen, last.Listen)
	keep("address", &options.Address, last.Address)
	keep("cert", &options.Cert, last.Cert)
	keep("key", &options.Key, last.Key)
	options.Dir = dir
	options.Listen = cmp.Or(options.Listen, server.DefaultListen)
	if slices.Contains(given, "name") {
		options.Name = cmp.Or(options.Name, server.DefaultName)
	}
	return server.Start(ctx, options)
}
