package deploy

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
	"golang.org/x/crypto/ssh"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
)

const (
	keysFile = "hosting.json"
	planFile = "plan.json"
	// pendingDir has the files of a class that is not known to be in a cluster. Manifests that were only printed
	// may never be applied, and so must not change what the home teaches.
	pendingDir = "pending"
)

// ErrServed marks a home that cannot host a class.
var ErrServed = errors.New("this home has a class that it serves itself; for a hosted one, set PODSCHOOL_HOME to another folder")

// IsHosted is true of the folder of a class that is deployed, or was.
func IsHosted(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, keysFile))
	return err == nil
}

// HasKeys is also true while the class is pending, unless the home has served a class of its own since.
func HasKeys(dir string) bool {
	return IsHosted(latestDir(dir)) && !server.HasResults(dir)
}

// latestDir has what the last deploy or print wrote.
func latestDir(dir string) string {
	pending := filepath.Join(dir, pendingDir)
	if IsHosted(pending) {
		return pending
	}
	return dir
}

// ReadInstructor finds the credential for the home's class, be it served, hosted or pending.
func ReadInstructor(dir string) (server.Instructor, error) {
	i, err := server.ReadInstructor(dir)
	if i.Address == "" && HasKeys(dir) {
		return server.ReadInstructor(latestDir(dir))
	}
	return i, err
}

// AdoptPending makes a pending class the home's own, if it answers at an address that the home does not have yet.
func AdoptPending(ctx context.Context, dir string) error {
	if !HasKeys(dir) {
		return nil
	}
	// Whatever needs one of these files reports what is wrong with it.
	pending, _ := server.ReadInstructor(latestDir(dir))
	current, _ := server.ReadInstructor(dir)
	if pending == current || pending.Address == "" || probe(ctx, pending.Key) != nil {
		return nil
	}
	return commit(dir)
}

// An ConnectionInfo is what the instructor tells the learners.
type ConnectionInfo struct {
	server.Instructor
	Fingerprint string // of the host key
}

// stage stores all that the instructor's commands need, as pending. With no host, an earlier address stays.
func (k keys) stage(dir string, p Plan, host string) (ConnectionInfo, error) {
	if server.HasResults(dir) {
		return ConnectionInfo{}, ErrServed
	}
	pair, pairErr := tls.X509KeyPair([]byte(k.Certificate), []byte(k.Certificate))
	hostKey, err := ssh.ParsePrivateKey([]byte(k.HostKey))
	if err := errors.Join(pairErr, err); err != nil {
		return ConnectionInfo{}, fmt.Errorf("the class's keys are damaged: %w", err)
	}
	i, err := server.ReadInstructor(latestDir(dir))
	if err != nil && !errors.Is(err, server.ErrNoClass) {
		return ConnectionInfo{}, err
	}
	i.Pin = protocol.PinOf(pair.Leaf)
	if host != "" {
		i.Address = p.httpsAddress(host)
		i.Public = i.Address
		i.SSH = p.sshCommand(host)
	}
	pending := filepath.Join(dir, pendingDir)
	if err := os.MkdirAll(pending, 0o700); err != nil {
		return ConnectionInfo{}, err
	}
	i, err = server.SaveInstructor(pending, i)
	if err != nil {
		return ConnectionInfo{}, err
	}
	if err := writeJSON(filepath.Join(pending, planFile), p); err != nil {
		return ConnectionInfo{}, err
	}
	return ConnectionInfo{i, ssh.FingerprintSHA256(hostKey.PublicKey())}, writeJSON(filepath.Join(pending, keysFile), k)
}

// commit copies before it removes, so that a kill leaves the pending files whole.
func commit(dir string) error {
	pending := filepath.Join(dir, pendingDir)
	for _, name := range []string{server.InstructorFile, planFile, keysFile} {
		text, err := os.ReadFile(filepath.Join(pending, name))
		if err != nil {
			return err
		}
		if err := renameio.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
			return err
		}
	}
	return os.RemoveAll(pending)
}

func writeJSON[T any](path string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return renameio.WriteFile(path, text, 0o600)
}
