package protocol

import (
	"encoding/hex"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func TestACodeSurvivesTypingAndASlipIsNoticed(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		raw := rapid.SliceOfN(rapid.Byte(), pinSize+SecretSize, pinSize+SecretSize).Draw(t, "bytes")
		address := rapid.SampledFrom([]string{"192.168.1.20:7443", "[fd00::1]:1", "class-1.example.com:443"}).Draw(t, "address")
		code := Code{address, hex.EncodeToString(raw[:pinSize]), hex.EncodeToString(raw[pinSize:])}
		_, letters, _ := strings.Cut(code.String(), "/")
		for _, typed := range []string{letters, strings.ToUpper(letters), strings.NewReplacer("-", " ", "o", "0", "l", "1").Replace(letters)} {
			if got, err := ParseCode(" " + address + "/" + typed + "\n"); got != code {
				t.Fatalf("%q: got %v, %v", typed, got, err)
			}
		}
		at := rapid.IntRange(0, len(letters)-1).Draw(t, "slip")
		for _, slipped := range []string{letters[:at], letters[:at] + "x" + letters[at+1:]} {
			if got, err := ParseCode(address + "/" + slipped); err == nil && got != code {
				t.Fatalf("%q was taken for %v", slipped, got)
			}
		}
	})
	for _, text := range []string{"", "abcd", "host/abcd", "a@b:1/abcd", "host:99999/abcd"} {
		if _, err := ParseCode(text); err == nil || !strings.Contains(err.Error(), "no join code") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
