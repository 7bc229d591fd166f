package classroom

import (
	"crypto/tls"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/internal/pki"
)

const certificateFile = "certificate.pem"

// NewCertificate comes with its key, in PEM. Clients know it by that key, so its names and dates do not matter to them.
func NewCertificate() ([]byte, error) {
	authority, err := pki.NewAuthority("podschool class")
	if err != nil {
		return nil, err
	}
	pair, err := authority.Server("localhost", "127.0.0.1")
	return append(pair.Cert, pair.Key...), err
}

// certificate makes the class's own once.
func certificate(dir, certFile, keyFile string) (tls.Certificate, error) {
	if certFile != "" {
		return tls.LoadX509KeyPair(certFile, keyFile)
	}
	path := filepath.Join(dir, certificateFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		pem, err := NewCertificate()
		if err := errors.Join(err, renameio.WriteFile(path, pem, 0o600)); err != nil {
			return tls.Certificate{}, err
		}
	}
	return tls.LoadX509KeyPair(path, path)
}
