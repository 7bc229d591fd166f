package e2e

import "strings"

// runawayPodsAreLimited hits each limit that docs/clusters.md states. The cluster must still answer afterwards.
func runawayPodsAreLimited(l learner) {
	for name, script := range map[string]string{
		"spinner": "while :; do :; done",
		"chatter": "x=chatter; for i in $(seq 12); do x=$x$x; done; while :; do echo $x; done",
		"guzzler": "cat /dev/zero >/dev/null",
	} {
		l.run(0, "kubectl", "run", name, "--image", tools, "--labels", "runaway=yes", "--", "sh", "-c", script)
		l.awaitReady(name)
	}
	for script, want := range map[string]string{
		"x=a; while :; do x=$x$x; done":        "out of memory",
		"f() { f; }; f":                        "sh:",
		"cat /dev/zero >/tmp/all; rm /tmp/all": "No space left on device",
		"mkdir /tmp/many; cd /tmp/many; while true >$((n+=1)); do :; done; cd /; rm -r /tmp/many": "No space left on device",
	} {
		got := l.try("", "kubectl", "exec", "spinner", "--", "sh", "-c", script)
		l.expect(got.stderr, want)
	}
	got := l.try("", "kubectl", "exec", "guzzler", "--", "sh", "-c", "for i in $(seq 200); do sleep 1000 & done")
	l.expect(got.stderr, "can't fork")

	l.expect(l.kubectl("exec tools -- wget -qO- web.shop"), "web 1.0")
	if !strings.Contains(l.kubectl("logs chatter --tail 1"), "chatterchatter") {
		l.t.Error("the log of a pod that never stops writing cannot be read")
	}
	l.kubectl("delete pods -l runaway --grace-period 1")
}
