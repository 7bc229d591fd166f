package server

import (
	"crypto/tls"
	"crypto/x509"
	"testing"
)

func TestTheClassCertificateComesWithItsIssuer(t *testing.T) {
	pem, err := NewCertificate()
	if err != nil {
		t.Fatal(err)
	}
	pair, err := tls.X509KeyPair(pem, pem)
	if err != nil {
		t.Fatal(err)
	}
	issuer, err := x509.ParseCertificate(pair.Certificate[len(pair.Certificate)-1])
	if err != nil {
		t.Fatal(err)
	}
	if err := pair.Leaf.CheckSignatureFrom(issuer); err != nil {
		t.Error(err)
	}
}
