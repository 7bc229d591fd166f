package expr

import (
	"strings"
	"testing"

	"github.com/podschool/podschool/checkers/snapshot/snapshottest"
)

func evaluateWithinLimits(t *testing.T, text string) error {
	t.Helper()
	self := map[string]any{"name": "web", "items": make([]any, 200), "text": strings.Repeat("a", 8000)}
	s := snapshottest.Of(t)
	if !Expression[bool](text).Eval(s, self) && s.Err() == nil {
		t.Errorf("%.60s is false", text)
	}
	return s.Err()
}

func TestAnExpressionHasACostLimit(t *testing.T) {
	if err := evaluateWithinLimits(t, "self.items.all(a, self.items.all(b, a == b))"); err != nil {
		t.Errorf("every pair of 200 objects: %v", err)
	}
	doubled := func(value string) string {
		return "cel.bind(x, " + value + ", " + strings.Repeat("cel.bind(x, x + x, ", 25) + "size(x) > 0" + strings.Repeat(")", 26)
	}
	for _, text := range []string{
		"self.items.all(a, self.items.all(b, self.items.all(c, b == c)))", doubled("self.name"), doubled("self.items"),
		"size(self.items.map(a, self.items.map(b, self.text.upperAscii()))) > 0",
	} {
		if err := evaluateWithinLimits(t, text); err == nil || !strings.Contains(err.Error(), "cost limit") {
			t.Errorf("%.60s: got %v", text, err)
		}
	}
}

func TestOneCallCannotFillTheMemory(t *testing.T) {
	// x is a list that holds the text 16,384 times, and costs next to nothing.
	nested := func(use string) string {
		return "cel.bind(x, [self.text], " + strings.Repeat("cel.bind(x, dyn([x, x]), ", 14) + use + strings.Repeat(")", 15)
	}
	for _, text := range []string{
		"self.text.replace('a', self.text) != ''", "self.text.replace('', self.text) != '' || true",
		"self.text.split('').join(self.text) != ''",
		nested("x == x"), nested("x != x"), nested("x in [x]"), nested("'%s'.format([x]) != ''"), nested("json.encode(x) != ''"), nested("selects(x, x)"), nested("live({'a': x})"),
		"self.text.indexOf(self.text) == 0", "'a'.matches(self.text)", "quantity('1e99999').add(1).isInteger()", "between('1', '0', '1e99999')",
	} {
		if err := evaluateWithinLimits(t, text); err == nil || !strings.Contains(err.Error(), "limit of 32 MiB") {
			t.Errorf("%.60s: got %v", text[max(0, len(text)-60):], err)
		}
	}
}

func TestCompilingCannotFillTheMemory(t *testing.T) {
	for text, want := range map[string]string{
		"size([1]" + strings.Repeat(".map(a, {a: a})", 12) + ") > 0":       "maps whose keys",
		"self.?name" + strings.Repeat(".optMap(a, a)", 12) + ".hasValue()": "optMap",
	} {
		if err := evaluateWithinLimits(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v", text, err)
		}
	}
}

func TestLimitedCallsStillGiveTheirResults(t *testing.T) {
	for _, text := range []string{
		"self.name.replace('e', 'ee') == 'weeb' && 'aaa'.replace('a', 'b', 1) == 'baa'", "'a,b'.split(',') == ['a', 'b'] && ['a', 'b'].join('-') != ['a', 'b'].join()",
		"'name' in self && !('a' in ['b']) && self == self && 1 != dyn('1')", "self.name.matches('^w') && matches('web', 'b$') && 'web'.indexOf('b') == 2",
		"'%s=%d'.format(['a', 1]) == 'a=1' && json.encode([1]) == '[1]'", "quantity('1e3').isGreaterThan(quantity('999m')) && !isQuantity('x')",
		"selects({'a': 'b'}, {'a': 'b'})", "self.missing == 1 || true",
	} {
		if err := evaluateWithinLimits(t, text); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
	for _, text := range []string{"self.items.matches('a')", "self.items.replace('a', 'b') == ''", "self.name.join() == ''", "1 in self.name"} {
		if err := evaluateWithinLimits(t, text); err == nil || !strings.Contains(err.Error(), "no such overload") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
