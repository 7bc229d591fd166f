package kind

import (
	"errors"
	"strings"
	"testing"

	kindexec "sigs.k8s.io/kind/pkg/exec"
)

func TestAFailureEndsWithItsReasonAndNotAStackTrace(t *testing.T) {
	output := "error: the reason\n" + strings.Repeat("main.main\n\t/src/kubeadm.go:25\n", 20) + "runtime.goexit\n\t/src/asm_amd64.s:1771\n"
	if got := withOutput(&kindexec.RunError{Command: []string{"kubeadm"}, Output: []byte(output), Inner: errors.New("exit status 1")}); !strings.HasSuffix(got.Error(), "the reason") {
		t.Errorf("got %v", got)
	}
}
