// Package labshell connects the learner's own shell to a lab.
package labshell

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/internal/home"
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
complete -o default -F _lab_complete kubectl k helm podschool
`
	zshCompletion = `
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i -D }
source <(kubectl completion zsh); source <(helm completion zsh); source <(podschool completion zsh); compdef k=kubectl`
	fishCompletion = "kubectl completion fish | source; helm completion fish | source; podschool completion fish | source; complete -c k -w kubectl"
)

// A Setup is all that a shell needs to know of a lab.
type Setup struct {
	Dir        string // for the start-up files and the commands
	Kubeconfig string
	WorkDir    string
	Home       string // the value of home.Variable, if that is set
}

func (s Setup) path(name string) string {
	return filepath.Join(s.Dir, name)
}

// Exports returns the commands that connect a shell to the lab: its kubeconfig, and kubectl, k, helm
// and podschool first on the PATH. The syntax is that of sh, which fish takes too.
func (s Setup) Exports() (string, error) {
	if err := s.writeCommands(); err != nil {
		return "", err
	}
	exports := fmt.Sprintf("export KUBECONFIG=%s;\n", shellescape.Quote(s.Kubeconfig))
	exports += fmt.Sprintf("export PATH=%s:\"$PATH\";\n", shellescape.Quote(s.path("bin")))
	if s.Home != "" {
		exports += fmt.Sprintf("export %s=%s;\n", home.Variable, shellescape.Quote(s.Home))
	}
	return exports, nil
}

// writeCommands writes the scripts through which the shell runs this very program.
func (s Setup) writeCommands() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	run := "#!/bin/sh\nexec " + shellescape.Quote(self)
	return s.writeFiles(map[string]string{
		"bin/podschool": run + ` "$@"`,
		"bin/kubectl":   run + ` kubectl "$@"`,
		"bin/helm":      run + ` helm "$@"`,
		"bin/k":         run + ` kubectl "$@"`,
	})
}

func (s Setup) writeFiles(files map[string]string) error {
	if err := os.MkdirAll(s.path("bin"), 0o700); err != nil {
		return err
	}
	for name, text := range files {
		if err := renameio.WriteFile(s.path(name), []byte(text+"\n"), 0o700); err != nil {
			return err
		}
	}
	return nil
}

// Command returns the learner's own shell, connected to the lab and in its work folder.
func (s Setup) Command(greeting string) (*exec.Cmd, error) {
	exports, err := s.Exports()
	if err != nil {
		return nil, err
	}
	shell := exec.Command(cmp.Or(os.Getenv("SHELL"), "/bin/sh"))
	shell.Dir = s.WorkDir
	if err := os.MkdirAll(shell.Dir, 0o700); err != nil {
		return nil, err
	}
	// A shell that is not interactive reads no start-up file.
	shell.Env = append(shell.Environ(), "KUBECONFIG="+s.Kubeconfig, "PATH="+s.path("bin")+":"+os.Getenv("PATH"))
	if s.Home != "" {
		shell.Env = append(shell.Env, home.Variable+"="+s.Home)
	}
	if err := s.runAtStartup(shell, exports+"echo "+shellescape.Quote(greeting)+"\n"); err != nil {
		return nil, err
	}
	return shell, nil
}

// runAtStartup has the shell run script after the learner's own start-up files, which may well aim kubectl at production.
func (s Setup) runAtStartup(shell *exec.Cmd, script string) error {
	// A usual prompt takes most of a line in a narrow shell.
	const prompt = `if [ "${COLUMNS:-81}" -le 80 ]; then PS1='(lab) $ '; else PS1="(lab) ${PS1-}"; fi`
	const shortPath = "\nPROMPT_DIRTRIM=1\n" // The work folder's whole path would fill a shell that is beside the text.
	files := map[string]string{}
	name := filepath.Base(shell.Path)
	switch {
	case name == "bash":
		files["bashrc"] = "[ -f ~/.bashrc ] && . ~/.bashrc\n" + bashCompletion + shortPath + script + prompt
		shell.Args = append(shell.Args, "--rcfile", s.path("bashrc"))
	case strings.HasPrefix(name, "zsh"):
		// The learner's .zshenv may move ZDOTDIR, so note where it points before taking it back.
		theirs := shellescape.Quote(cmp.Or(os.Getenv("ZDOTDIR"), os.Getenv("HOME")))
		ours := shellescape.Quote(s.Dir)
		files[".zshenv"] = "ZDOTDIR=" + theirs + "\n[ -f $ZDOTDIR/.zshenv ] && . $ZDOTDIR/.zshenv\n_own_zdotdir=$ZDOTDIR ZDOTDIR=" + ours
		files[".zshrc"] = "ZDOTDIR=$_own_zdotdir\n[ -f $ZDOTDIR/.zshrc ] && . $ZDOTDIR/.zshrc\n" + script + prompt + zshCompletion
		shell.Env = append(shell.Env, "ZDOTDIR="+s.Dir)
	case name == "fish":
		shell.Args = append(shell.Args, "--init-command", script+fishCompletion)
	default:
		files["profile"] = script + prompt
		shell.Env = append(shell.Env, "ENV="+s.path("profile"))
	}
	return s.writeFiles(files)
}
