// Package pki issues the certificates of a lab's cluster and of a class's server.
package pki

import (
	"cmp"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/keyutil"
)

// A Pair is a certificate and its key, in PEM.
type Pair struct{ Cert, Key []byte }

// An Authority signs certificates.
type Authority struct {
	Pair
	cert *x509.Certificate
	key  crypto.PrivateKey
}

// NewAuthority makes a self-signed authority.
func NewAuthority(name string) (*Authority, error) {
	pair, err := sign(&x509.Certificate{
		Subject:               pkix.Name{CommonName: name},
		KeyUsage:              x509.KeyUsageCertSign,
		IsCA:                  true,
		BasicConstraintsValid: true,
	}, nil)
	if err != nil {
		return nil, err
	}
	return ParseAuthority(pair)
}

// ParseAuthority loads an existing certificate authority.
func ParseAuthority(pair Pair) (*Authority, error) {
	parsed, err := tls.X509KeyPair(pair.Cert, pair.Key)
	if err != nil {
		return nil, err
	}
	return &Authority{Pair: pair, cert: parsed.Leaf, key: parsed.PrivateKey}, nil
}

// Client issues a certificate that Kubernetes reads as a user in groups.
func (a *Authority) Client(user string, groups ...string) (Pair, error) {
	return a.ClientUntil(time.Time{}, user, groups...)
}

// ClientUntil is Client, for a certificate that expires at a moment. The zero time stands for a year from now.
func (a *Authority) ClientUntil(end time.Time, user string, groups ...string) (Pair, error) {
	return sign(&x509.Certificate{
		NotAfter:    end,
		Subject:     pkix.Name{CommonName: user, Organization: groups},
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	}, a)
}

// Server issues a serving certificate for host names and addresses.
func (a *Authority) Server(hosts ...string) (Pair, error) {
	template := &x509.Certificate{
		// The organization keeps the subject distinct from the issuer. If they were equal, OpenSSL would see a self-signed certificate.
		Subject:     pkix.Name{CommonName: hosts[0], Organization: []string{"podschool"}},
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	for _, host := range hosts {
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	return sign(template, a)
}

// WriteKubeconfig writes a self-contained kubeconfig for a new client of server.
func (a *Authority) WriteKubeconfig(path, server, user string, groups ...string) error {
	client, err := a.Client(user, groups...)
	if err != nil {
		return err
	}
	const name = "podschool"
	return clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{name: {Server: server, CertificateAuthorityData: a.Cert}},
		AuthInfos: map[string]*clientcmdapi.AuthInfo{user: {
			ClientCertificateData: client.Cert,
			ClientKeyData:         client.Key,
		}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: user}},
		CurrentContext: name,
	}, path)
}

// sign generates a key, and issues a certificate for it from template. With no issuer, the certificate is self-signed.
func sign(template *x509.Certificate, issuer *Authority) (Pair, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return Pair{}, err
	}
	if issuer == nil {
		issuer = &Authority{cert: template, key: key}
	}
	// The clock of a container engine's VM can lag far behind after a laptop sleeps.
	template.NotBefore = time.Now().AddDate(0, 0, -7)
	template.NotAfter = cmp.Or(template.NotAfter, time.Now().AddDate(1, 0, 0))
	der, err := x509.CreateCertificate(rand.Reader, template, issuer.cert, key.Public(), issuer.key)
	if err != nil {
		return Pair{}, err
	}
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	if err != nil {
		return Pair{}, err
	}
	certPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	return Pair{Cert: certPEM, Key: keyPEM}, nil
}
