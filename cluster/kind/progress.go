package kind

import (
	"fmt"
	"strings"
	"unicode"

	"sigs.k8s.io/kind/pkg/log"
)

// stepBeforeKubeadm is the step that kind begins once every node's container runs.
const stepBeforeKubeadm = "Writing configuration"

// stepLogger picks the steps of a bring-up out of kind's log, where each begins with a bullet.
type stepLogger struct {
	log.NoopLogger
	log.NoopInfoLogger
	onStep func(string)
}

func (l stepLogger) V(level log.Level) log.InfoLogger {
	if level > 0 {
		return log.NoopInfoLogger{}
	}
	return l
}

func (l stepLogger) Infof(format string, args ...any) {
	if step, ok := strings.CutPrefix(fmt.Sprintf(format, args...), " • "); ok {
		step, _, _ = strings.Cut(step, " (")
		l.onStep(strings.TrimRightFunc(step, func(r rune) bool { return !unicode.IsLetter(r) }))
	}
}
