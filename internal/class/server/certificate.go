package server

import (
	"crypto/tls"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/internal/pki"
)

const certificateFile = "certificate.pem"

// NewCertificate returns a new certificate, its issuer and its key, in PEM. podschool's client pins the key, and
// ignores names and dates. Other clients need the issuer.
func NewCertificate() ([]byte, error) {
	authority, err := pki.NewAuthority("podschool class")
	if err != nil {
		return nil, err
	}
	pair, err := authority.Server("localhost", "127.0.0.1")
	if err != nil {
		return nil, err
	}
	return slices.Concat(pair.Cert, authority.Cert, pair.Key), nil
}

// certificate loads the given certificate. If none is given, it loads the class's own, which it creates on first use.
func certificate(dir, certFile, keyFile string) (tls.Certificate, error) {
	if certFile != "" {
		return tls.LoadX509KeyPair(certFile, keyFile)
	}
	path := filepath.Join(dir, certificateFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		pem, err := NewCertificate()
		if err != nil {
			return tls.Certificate{}, err
		}
		if err := renameio.WriteFile(path, pem, 0o600); err != nil {
			return tls.Certificate{}, err
		}
	}
	return tls.LoadX509KeyPair(path, path)
}
