package labapp

import (
	"bufio"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"net"
	"sync"
	"time"
)

// alsoTLS has a listener take TLS, with a certificate of its own making, and plain text too.
// An HTTPS probe checks no certificate, and the other stand-ins speak plain HTTP.
func alsoTLS(listener net.Listener) (net.Listener, error) {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{NotAfter: time.Now().AddDate(1, 0, 0)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if err != nil {
		return nil, err
	}
	config := &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}}}
	return mixedListener{Listener: listener, config: config}, nil
}

type mixedListener struct {
	net.Listener
	config *tls.Config
}

func (l mixedListener) Accept() (net.Conn, error) {
	raw, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	// The choice waits for the first read, so that a silent client holds up no other.
	choose := func() net.Conn {
		const handshake = 0x16
		peeked := peekedConn{Conn: raw, reader: bufio.NewReader(raw)}
		if first, err := peeked.reader.Peek(1); err == nil && first[0] == handshake {
			return tls.Server(peeked, l.config)
		}
		return peeked
	}
	return mixedConn{Conn: raw, chosen: sync.OnceValue(choose)}, nil
}

type peekedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c peekedConn) Read(buffer []byte) (int, error) { return c.reader.Read(buffer) }

type mixedConn struct {
	net.Conn
	chosen func() net.Conn
}

func (c mixedConn) Read(buffer []byte) (int, error) { return c.chosen().Read(buffer) }

func (c mixedConn) Write(buffer []byte) (int, error) { return c.chosen().Write(buffer) }
