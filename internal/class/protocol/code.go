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

// The sizes of a code's parts, in bytes. The checksum tells a typo apart from a wrong server.
const (
	pinSize      = 13
	SecretSize   = 5
	checksumSize = 2
)

// Code is a join code: the server's address, the fingerprint of its certificate, and a shared secret.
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

var groupOfFour = regexp.MustCompile(`....`)

// String formats the code so that it can be typed from a projector.
func (c Code) String() string {
	raw, _ := hex.DecodeString(c.Pin + c.Secret) // Both are always valid hex.
	raw = append(raw, checksum(raw)...)
	letters := strings.ToLower(base32.StdEncoding.EncodeToString(raw))
	return c.Address + "/" + strings.Join(groupOfFour.FindAllString(letters, -1), "-")
}

var (
	hostName = regexp.MustCompile(`^[\w.:-]+$`)
	// toBase32 drops dashes, and maps the digits that base32 lacks to the letters that they resemble.
	toBase32 = strings.NewReplacer("-", "", "–", "", "0", "O", "1", "L", "8", "B")
)

// ParseCode parses a join code, ignoring letter case and spaces.
func ParseCode(text string) (Code, error) {
	text = strings.Join(strings.Fields(text), "")
	text = strings.TrimPrefix(text, "https://")
	address, letters, _ := strings.Cut(text, "/")
	if !IsAddress(address) || letters == "" {
		return Code{}, errors.New("that is no join code; one looks like 192.168.1.20:7443/abcd-efgh-..., with eight groups after the address")
	}
	const payloadSize = pinSize + SecretSize
	raw, err := base32.StdEncoding.DecodeString(toBase32.Replace(strings.ToUpper(letters)))
	if err != nil || len(raw) != payloadSize+checksumSize {
		return Code{}, errMistyped
	}
	payload := raw[:payloadSize]
	if !slices.Equal(checksum(payload), raw[payloadSize:]) {
		return Code{}, errMistyped
	}
	return Code{
		Address: address,
		Pin:     hex.EncodeToString(payload[:pinSize]),
		Secret:  hex.EncodeToString(payload[pinSize:]),
	}, nil
}

var errMistyped = errors.New("the join code is mistyped or cut short; check its eight groups of four")

func checksum(payload []byte) []byte {
	sum := sha256.Sum256(payload)
	return sum[:checksumSize]
}

// IsAddress reports whether text has the form HOST:PORT.
func IsAddress(text string) bool {
	host, port, err := net.SplitHostPort(text)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return err == nil && portErr == nil && hostName.MatchString(host)
}
