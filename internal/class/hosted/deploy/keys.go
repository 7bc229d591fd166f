package deploy

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"github.com/podschool/podschool/internal/class/server"
)

const keysFormat = 1

// keys are what learners know a class by, and it them. The instructor's home keeps them, so that the manifests come out the same each time.
type keys struct {
	Format      int    `json:"format"`
	Certificate string `json:"certificate"` // with its key
	HostKey     string `json:"host_key"`
	Gateway     string `json:"gateway"` // its token
}

func ownKeys(dir string) (k keys, err error) {
	path := filepath.Join(latestDir(dir), keysFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return newKeys()
	} else if err == nil && (json.Unmarshal(text, &k) != nil || k.Format != keysFormat) {
		err = fmt.Errorf("%s is damaged, or from a newer podschool; upgrade, or move it away and deploy again", path)
	}
	return k, err
}

func newKeys() (keys, error) {
	certificate, certificateErr := server.NewCertificate()
	_, private, _ := ed25519.GenerateKey(nil) // The system's randomness never fails.
	block, err := ssh.MarshalPrivateKey(private, "")
	if err := errors.Join(certificateErr, err); err != nil {
		return keys{}, err
	}
	return keys{keysFormat, string(certificate), string(pem.EncodeToMemory(block)), rand.Text()}, nil
}
