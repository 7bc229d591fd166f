package protocol

import (
	"strings"
	"testing"

	"github.com/podschool/podschool/internal/plain"
)

func FuzzCode(f *testing.F) {
	seed := Code{"192.0.2.1:7443", strings.Repeat("ab", pinSize), strings.Repeat("c0", SecretSize)}
	f.Add(seed.String())
	f.Add(seed.Short())
	f.Fuzz(func(t *testing.T, text string) {
		if code, err := ParseCode(text); err == nil {
			if again, err := ParseCode(code.String()); err != nil || again != code || plain.Line(code.Address) != code.Address {
				t.Errorf("%q is %+v, which comes back as %+v, %v", text, code, again, err)
			}
		}
		if secret, err := ParseShortCode(text); err == nil {
			if again, err := ParseShortCode(Code{Secret: secret}.Short()); err != nil || again != secret {
				t.Errorf("%q is %q, which comes back as %q, %v", text, secret, again, err)
			}
		}
	})
}
