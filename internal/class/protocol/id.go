package protocol

import (
	"regexp"
	"strings"
)

var (
	groupedNumber = regexp.MustCompile(`^[1-9]\d{0,2}([,.'’ ]\d{3})+([.,]00?)?$`)
	zeroFraction  = regexp.MustCompile(`^(\d+)[.,]0+$`)
	groupMarks    = regexp.MustCompile(`[.,]00?$|\D`)
)

// CleanID undoes what spreadsheets and mail programs do to an id: 2601001.0, 2,601,001, ="007", '007, <mailto:ada@example.com>.
func CleanID(id string) string {
	id = strings.Trim(id, `="'<> `)
	id = strings.TrimPrefix(id, "mailto:")
	if groupedNumber.MatchString(id) {
		return groupMarks.ReplaceAllString(id, "")
	}
	return zeroFraction.ReplaceAllString(id, "$1")
}

// IDKey normalizes an id for comparison. It strips a number's leading zeros, which a spreadsheet may have dropped.
func IDKey(id string) string {
	key := strings.ReplaceAll(CleanID(Fold(id)), " ", "")
	for len(key) > 1 && key[0] == '0' && IsNumber(key) {
		key = key[1:]
	}
	return key
}

// IsNumber reports whether an id has only digits.
func IsNumber(id string) bool { return id != "" && strings.Trim(id, "0123456789") == "" }
