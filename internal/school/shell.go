package school

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/google/renameio/v2"
)

const (
	// Cobra's script for bash needs the package bash-completion, which many machines lack. Its directives 2 and 6 ask for no space.
	bashCompletion = `_lab_complete() {
	local IFS=$'\n' replies reply
	replies=($("$1" __completeNoDesc "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
	case ${replies[*]: -1} in :2 | :6) compopt -o nospace 2>/dev/null ;; esac
	COMPREPLY=()
	for reply in "${replies[@]}"; do [[ $reply != :* && $reply == "$2"* ]] && COMPREPLY+=("$reply"); done
}
complete -o default -F _lab_complete kubectl k podschool
`
	zshCompletion = `
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i -D }
source <(kubectl completion zsh); source <(podschool completion zsh); compdef k=kubectl`
	fishCompletion = "kubectl completion fish | source; podschool completion fish | source; complete -c k -w kubectl"
)

func (h *Home) shellPath(parts ...string) string {
	return filepath.Join(h.state, "lab-shell", filepath.Join(parts...))
}

// Exports wires a shell to the lab: its kubeconfig, and kubectl, k and podschool
// first on the PATH. The syntax is that of sh, which fish takes too.
func (h *Home) Exports() (string, error) {
	kubeconfig, err := h.Kubeconfig()
	if err != nil {
		return "", err
	}
	exports := fmt.Sprintf("export KUBECONFIG=%s;\nexport PATH=%s:\"$PATH\";\n", shellescape.Quote(kubeconfig), shellescape.Quote(h.shellPath("bin")))
	if os.Getenv(homeVariable) != "" {
		exports += fmt.Sprintf("export %s=%s;\n", homeVariable, shellescape.Quote(h.state))
	}
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	run := "#!/bin/sh\nexec " + shellescape.Quote(self)
	return exports, h.writeShellFiles(map[string]string{
		"bin/podschool": run + ` "$@"`, "bin/kubectl": run + ` kubectl "$@"`, "bin/k": run + ` kubectl "$@"`,
	})
}

func (h *Home) writeShellFiles(files map[string]string) error {
	problems := []error{os.MkdirAll(h.shellPath("bin"), 0o700)}
	for name, text := range files {
		problems = append(problems, renameio.WriteFile(h.shellPath(name), []byte(text+"\n"), 0o700))
	}
	return errors.Join(problems...)
}

// Shell returns the learner's own shell, in the lab's work folder. The wiring
// runs after their start-up files, which may well aim kubectl at production.
func (h *Home) Shell(greeting string) (*exec.Cmd, error) {
	exports, err := h.Exports()
	if err != nil {
		return nil, err
	}
	workDir, err := h.WorkDir()
	if err != nil {
		return nil, err
	}
	wiring := exports + "echo " + shellescape.Quote(greeting) + "\n"
	prompt := wiring + `PS1="(lab) ${PS1-}"`
	shell := exec.Command(cmp.Or(os.Getenv("SHELL"), "/bin/sh"))
	shell.Dir = workDir
	// A shell that is not interactive reads no start-up file.
	shell.Env = append(shell.Environ(), "KUBECONFIG="+h.kubeconfig(), "PATH="+h.shellPath("bin")+":"+os.Getenv("PATH"))
	if os.Getenv(homeVariable) != "" {
		shell.Env = append(shell.Env, homeVariable+"="+h.state)
	}
	files := map[string]string{}
	switch name := filepath.Base(shell.Path); {
	case name == "bash":
		files["bashrc"] = "[ -f ~/.bashrc ] && . ~/.bashrc\n" + bashCompletion + prompt
		shell.Args = append(shell.Args, "--rcfile", h.shellPath("bashrc"))
	case strings.HasPrefix(name, "zsh"):
		// The learner's .zshenv may move ZDOTDIR, so note where it points before taking it back.
		theirs, ours := shellescape.Quote(cmp.Or(os.Getenv("ZDOTDIR"), os.Getenv("HOME"))), shellescape.Quote(h.shellPath())
		files[".zshenv"] = "ZDOTDIR=" + theirs + "\n[ -f $ZDOTDIR/.zshenv ] && . $ZDOTDIR/.zshenv\n_own_zdotdir=$ZDOTDIR ZDOTDIR=" + ours
		files[".zshrc"] = "ZDOTDIR=$_own_zdotdir\n[ -f $ZDOTDIR/.zshrc ] && . $ZDOTDIR/.zshrc\n" + prompt + zshCompletion
		shell.Env = append(shell.Env, "ZDOTDIR="+h.shellPath())
	case name == "fish":
		shell.Args = append(shell.Args, "--init-command", wiring+fishCompletion)
	default:
		files["profile"] = prompt
		shell.Env = append(shell.Env, "ENV="+h.shellPath("profile"))
	}
	return shell, errors.Join(h.writeShellFiles(files), os.MkdirAll(shell.Dir, 0o700))
}
