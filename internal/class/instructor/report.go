package instructor

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/usererr"
)

// savedReportTimeout is how long a hosted server gets to answer while there is a saved report to use instead.
const savedReportTimeout = 5 * time.Second

// savedReportFile has a hosted class's results as they were when it was undeployed.
func savedReportFile(dir string) string {
	return filepath.Join(dir, "report.json")
}

// Report has the results of the class in dir. A class that this home serves needs no running server for it.
func Report(ctx context.Context, dir string, say func(string)) (server.Report, error) {
	if !deploy.HasKeys(dir) {
		report, err := server.ReadReport(ctx, dir)
		return report, usererr.Wrap(err)
	}
	text, err := hostedReport(ctx, dir, say)
	if err != nil {
		return server.Report{}, err
	}
	var report server.Report
	err = json.Unmarshal(text, &report)
	return report, err
}

// hostedReport is in JSON. It is the saved one only if the server does not answer.
func hostedReport(ctx context.Context, dir string, say func(string)) ([]byte, error) {
	saved, err := os.ReadFile(savedReportFile(dir))
	hasSaved := err == nil
	if hasSaved {
		var cancel context.CancelFunc
		ctx, cancel = await.Within(ctx, savedReportTimeout)
		defer cancel()
	}
	var text []byte
	err = WithClient(dir, func(client *protocol.Client) error {
		var err error
		text, err = client.Results(ctx)
		return err
	})
	if err != nil && hasSaved {
		say("These are the results as they were when the class was undeployed")
		return saved, nil
	}
	return text, err
}

func saveReport(ctx context.Context, dir string, say func(string)) error {
	text, err := hostedReport(ctx, dir, say)
	if err != nil {
		return err
	}
	return renameio.WriteFile(savedReportFile(dir), text, 0o600)
}
