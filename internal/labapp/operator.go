package labapp

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	// Group is the API group of the teaching operators.
	Group     = "podschool.test"
	courseAPI = "/apis/" + Group + "/v1"
)

type objectMeta struct {
	Name, Namespace, UID, ResourceVersion, DeletionTimestamp string
	Generation                                               int
	Finalizers                                               []string
	Labels, Annotations                                      map[string]string
	OwnerReferences                                          []struct{ Kind string }
}

type condition struct {
	Type               string `json:"type"`
	Status             string `json:"status"`
	Reason             string `json:"reason"`
	Message            string `json:"message"`
	LastTransitionTime string `json:"lastTransitionTime"`
}

// readiness is the one condition that the operators report. It keeps the earlier one's time unless the status changes.
func readiness(earlier []condition, ready bool, reason, message string) []condition {
	now := condition{
		Type:               "Ready",
		Status:             "False",
		Reason:             reason,
		Message:            message,
		LastTransitionTime: time.Now().UTC().Format(time.RFC3339),
	}
	if ready {
		now.Status = "True"
	}
	if len(earlier) > 0 && earlier[0].Status == now.Status {
		now.LastTransitionTime = earlier[0].LastTransitionTime
	}
	return []condition{now}
}

// log prints a line to an operator's log. If an error persists, operate repeats it afterwards.
func (a *api) log(format string, args ...any) {
	a.logged = true
	fmt.Fprintf(a.Stdout, format+"\n", args...)
}

// operate looks at everything once a second, where a real operator would watch, and sooner after a step forward.
// Its log ends in an error only while that lasts.
func operate(ctx context.Context, p *proc.Process, greeting string, reconcile func(context.Context, *api) error) error {
	connection, err := newAPI(p)
	if err != nil {
		return err
	}
	stop := p.Terminated(ctx)
	reported := ""
	fmt.Fprintln(p.Stdout, greeting)
	var pause time.Duration
	for wait(stop, pause) {
		problem := ""
		connection.logged = false
		err := reconcile(stop, connection)
		if err != nil && stop.Err() == nil {
			problem = strings.ReplaceAll(err.Error(), "\n", "; ")
		}
		if problem != "" && (problem != reported || connection.logged) {
			fmt.Fprintln(p.Stdout, "error:", problem)
		} else if problem != reported {
			fmt.Fprintln(p.Stdout, "the error is over")
		}
		reported = problem
		pause = time.Second
		if connection.logged && problem == "" {
			pause /= 5
		}
	}
	return nil
}
