package kind

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/internal/inotify"
	"github.com/podschool/podschool/internal/plain"
)

// problem is a cluster.Finding as an error. Its message is one line, since `auto` shows it as the reason for falling
// back.
type problem cluster.Finding

func (p problem) Error() string { return p.Detail + "; " + p.Remedy }

var (
	noEngine = problem{Detail: "neither docker nor podman is installed", Remedy: "install either to use kind", Blocks: true}

	errNodePull = errors.New("the node cannot pull " + metricsImage)

	timeoutMessage = regexp.MustCompile(`deadline|timed out`)
	stoppedMessage = regexp.MustCompile(`(?i)(cannot|unable to|failed to) connect|connection refused|daemon running|is not running`)
)

// unresponsive explains why an installed engine does not respond.
func (e engine) unresponsive(err error) problem {
	start := "start Docker Desktop, or run `sudo systemctl start docker`"
	permit := "run `sudo usermod -aG docker $USER` and log in again"
	if e == podman {
		start = "run `podman machine start`"
		permit = "unset CONTAINER_HOST, or point it at a socket of your own"
	}
	detail := "does not work: " + plain.FirstLine(err)
	remedy := fmt.Sprintf("see what `%s info` says", e)
	switch {
	case errors.Is(err, errNoResponse):
		detail = "does not answer"
		remedy = "restart it"
	case strings.Contains(err.Error(), "permission denied"):
		detail = "does not permit you to use its socket"
		remedy = permit
	case stoppedMessage.MatchString(err.Error()):
		detail = "is stopped"
		remedy = start
	}
	return problem{Detail: string(e) + " " + detail, Remedy: remedy, Blocks: true}
}

// symptoms are the problems that can be recognized from a command's output.
var symptoms = []struct {
	sign *regexp.Regexp
	problem
}{
	{regexp.MustCompile(`(?i)toomanyrequests|too many requests|pull rate limit`), problem{
		Detail: "the registry limits the pulls from your address",
		Remedy: "wait, log in to it, or use `podschool prefetch --load` on someone's `podschool prefetch --save`"}},
	{regexp.MustCompile(`content digest sha256:\w+:? not found`), problem{
		Detail: "Docker's containerd store holds only a part of the image",
		Remedy: "remove the image and pull it with `--platform`, or turn that store off"}},
	{regexp.MustCompile(`(?i)no space left on device`), problem{
		Detail: "the engine has too little disk",
		Remedy: diskRemedy,
	}},
	{regexp.MustCompile(`(?i)cannot allocate memory|out of memory`), problem{
		Detail: "the engine has too little memory",
		Remedy: memoryRemedy,
	}},
	{regexp.MustCompile(`(?i)too many open files`), problem{
		Detail: "the inotify limits are used up",
		Remedy: inotify.Remedy,
	}},
}

func knownProblem(failure error) (problem, bool) {
	for _, symptom := range symptoms {
		if symptom.sign.MatchString(failure.Error()) {
			return symptom.problem, true
		}
	}
	return problem{}, false
}

// likelyCause prefers what the failure says to what is wrong with the machine in general.
func (f facts) likelyCause(failure error) (problem, bool) {
	if cause, ok := knownProblem(failure); ok {
		return cause, true
	}
	suspects := f.problems()
	if errors.Is(failure, errNodePull) {
		suspects = append(f.proxyProblems(), cluster.Finding{
			Detail: "the node cannot reach the registry",
			Remedy: fmt.Sprintf("go online, or run `%s rmi %s` and then `podschool prefetch --load`", f.engine, metricsImage),
		})
	}
	if len(suspects) == 0 {
		return problem{}, false
	}
	return problem(suspects[0]), true
}

// explain adds the likely cause to a failure. It inspects the machine again, since the engine may have stopped or
// filled up.
func (p provider) explain(ctx context.Context, failure error) error {
	f, err := p.gatherFacts(ctx)
	cause, found := errors.AsType[problem](err)
	if !found {
		cause, found = f.likelyCause(failure)
	}
	if !found {
		return failure
	}
	_, recognized := knownProblem(failure)
	if !recognized && !cause.Blocks && timeoutMessage.MatchString(failure.Error()) {
		return fmt.Errorf("%w\nLikely cause: the machine is too busy, or else %s\nRemedy: try again when it is idle, or %s", failure, cause.Detail, cause.Remedy)
	}
	return fmt.Errorf("%w\nLikely cause: %s\nRemedy: %s", failure, cause.Detail, cause.Remedy)
}
