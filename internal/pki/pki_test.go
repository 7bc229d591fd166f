package pki

import (
	"bytes"
	"crypto/tls"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// issueAll includes a server with its authority's name, as the API server has.
func issueAll(t *testing.T) (ca *Authority, byPurpose map[string]Pair) {
	ca, err := NewAuthority("kubernetes")
	if err != nil {
		t.Fatal(err)
	}
	server, err := ca.Server("kubernetes", "127.0.0.1")
	if err != nil {
		t.Fatal(err)
	}
	client, err := ca.Client("learner", "admins")
	if err != nil {
		t.Fatal(err)
	}
	return ca, map[string]Pair{"sslserver": server, "sslclient": client}
}

func TestACertificateNamesItsIssuer(t *testing.T) {
	ca, issued := issueAll(t)
	for purpose, pair := range issued {
		parsed, err := tls.X509KeyPair(pair.Cert, pair.Key)
		if err != nil {
			t.Fatal(err)
		}
		leaf := parsed.Leaf
		if bytes.Equal(leaf.RawSubject, leaf.RawIssuer) {
			t.Errorf("%s: the subject is the issuer, %s", purpose, leaf.Subject)
		}
		if len(leaf.AuthorityKeyId) == 0 || !bytes.Equal(leaf.AuthorityKeyId, ca.cert.SubjectKeyId) {
			t.Errorf("%s: the authority's key id is %x", purpose, leaf.AuthorityKeyId)
		}
	}
}

func TestOpenSSLAcceptsEveryCertificate(t *testing.T) {
	if _, err := exec.LookPath("openssl"); err != nil {
		t.Skip("openssl is not installed")
	}
	ca, issued := issueAll(t)
	caFile := filepath.Join(t.TempDir(), "ca.crt")
	if err := os.WriteFile(caFile, ca.Cert, 0o600); err != nil {
		t.Fatal(err)
	}
	for purpose, pair := range issued {
		verify := exec.CommandContext(t.Context(), "openssl", "verify", "-x509_strict", "-purpose", purpose, "-CAfile", caFile)
		verify.Stdin = bytes.NewReader(pair.Cert)
		if output, err := verify.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", purpose, err, output)
		}
	}
}
