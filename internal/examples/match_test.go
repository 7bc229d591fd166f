package examples

import "testing"

func TestOnlyWhatVariesMayDiffer(t *testing.T) {
	const printed = "NAME READY AGE IP\nweb-59b4999df4-x7k2p 1/1 2m5s 10.244.1.7\nweb-59b4999df4-zzzzz 0/1 7s 10.244.2.2\n"
	for shown, want := range map[string]bool{
		"NAME  READY  AGE  IP\nweb-59b4999df4-bbbbb  0/1  1s  10.244.1.2\nweb-59b4999df4-ccccc  1/1  1s  10.244.1.3\n": true,
		"NAME READY\nAGE IP\n...\nweb-59b4999df4-bbbbb 0/1 ...\n":                                                      true,
		"...\n":                  true,
		"":                       false,
		"NAME READY AGE IP\n":    false,
		"... 2/2 ...":            false,
		"... web-6666666666-...": false,
	} {
		if got := matches(shown, printed); got != want {
			t.Errorf("%q: got %v", shown, got)
		}
	}
}
