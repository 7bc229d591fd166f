package protocol

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/base32"
	"encoding/hex"
	"errors"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The bytes of a code. With its checksum, a slip of the finger is told from an impostor.
const (
	pinSize      = 13
	SecretSize   = 5
	checksumSize = 2
)

// A Code is all that it takes to join: where the server is, how to know it, and a secret that it knows.
type Code struct {
	Address string
	Pin     string // in hex
	Secret  string // in hex
}

// PinOf is the fingerprint of a certificate's key.
func PinOf(certificate *x509.Certificate) string {
	sum := sha256.Sum256(certificate.RawSubjectPublicKeyInfo)
	return hex.EncodeToString(sum[:pinSize])
}

var group = regexp.MustCompile(`....`)

// String is short enough to type from a projector.
func (c Code) String() string {
	raw, _ := hex.DecodeString(c.Pin + c.Secret) // Both are made here.
	sum := sha256.Sum256(raw)
	letters := strings.ToLower(base32.StdEncoding.EncodeToString(append(raw, sum[:checksumSize]...)))
	return c.Address + "/" + strings.Join(group.FindAllString(letters, -1), "-")
}

var (
	hostName = regexp.MustCompile(`^[\w.:-]+$`)
	// asTyped takes the digits that base32 lacks for the letters that they look like.
	asTyped = strings.NewReplacer("-", "", "–", "", "0", "O", "1", "L", "8", "B")
)

// ParseCode does not mind letter case or spaces.
func ParseCode(text string) (Code, error) {
	address, letters, _ := strings.Cut(strings.TrimPrefix(strings.Join(strings.Fields(text), ""), "https://"), "/")
	if !IsAddress(address) || letters == "" {
		return Code{}, errors.New("that is no join code; one looks like 192.168.1.20:7443/abcd-efgh-..., with eight groups after the address")
	}
	raw, err := base32.StdEncoding.DecodeString(asTyped.Replace(strings.ToUpper(letters)))
	const signed = pinSize + SecretSize
	if err == nil && len(raw) == signed+checksumSize {
		if sum := sha256.Sum256(raw[:signed]); slices.Equal(sum[:checksumSize], raw[signed:]) {
			return Code{address, hex.EncodeToString(raw[:pinSize]), hex.EncodeToString(raw[pinSize:signed])}, nil
		}
	}
	return Code{}, errors.New("the join code is mistyped or cut short; check its eight groups of four")
}

// IsAddress is true of HOST:PORT.
func IsAddress(text string) bool {
	host, port, err := net.SplitHostPort(text)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return err == nil && portErr == nil && hostName.MatchString(host)
}
