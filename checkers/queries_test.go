package checkers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func TestOnlyOnePodsQueriesBetweenItsMarksCount(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var log strings.Builder
		write := func(client, name string) {
			fmt.Fprintf(&log, "[INFO] %s:40000 - 7 \"A IN %s udp 54 false 512\" NXDOMAIN qr,aa,rd 147 0.0001s\n", client, name)
		}
		chatter := func() (own []string) {
			for range rapid.IntRange(0, 6).Draw(t, "queries") {
				client, name := rapid.SampledFrom([]string{"10.244.1.2", "10.244.1.20"}).Draw(t, "client"), rapid.StringMatching(`[a-c]\.example\.`).Draw(t, "name")
				if write(client, strings.ToUpper(name)); client == "10.244.1.2" {
					own = append(own, name)
				}
			}
			return own
		}
		chatter()
		write("10.244.1.2", "begin.")
		want := chatter()
		if _, whole := queriesBetween(log.String(), "begin.", "end."); whole {
			t.Fatal("a log without its end counts as whole")
		}
		write("10.244.1.2", "end.")
		chatter()
		if got, whole := queriesBetween(log.String(), "begin.", "end."); !whole || !slices.Equal(got, want) {
			t.Fatalf("got %v, %v; want %v", got, whole, want)
		}
	})
}
