package redact

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	wordBreak      = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	notInWord      = regexp.MustCompile(`[^a-z0-9]+`)
	credentialPart = regexp.MustCompile(`passw|passphrase|secret|token|apikey|accesskey|privatekey|credential|requirepass|masterauth`)
	passwordName   = regexp.MustCompile(`(?i)pass|pw`)

	credentialWords = strings.Fields(`pass pwd pw psk pin key keys cred creds auth authorization bearer salt pepper seed signature sig
		cookie session license licence jwt hmac sas pat keystore keyfile rsa ed25519 netrc pgpass npmrc`)
	// A name that ends with one of these says where a credential is, or how it is used.
	harmlessLastWords = strings.Fields(`url uri host hostname addr address endpoint server service svc port name file path dir directory
		enabled enable required type method mode ttl timeout expiry seconds length size header prefix algorithm user username`)
	harmlessValue = regexp.MustCompile(`(?i)^(|true|false|yes|no|on|off|none|null|nil|\{\}|\[\]|\$[({]?[A-Za-z_]\w*[)}]|(?-i:\$[A-Z_]+)|\{\{.*\}\}|` + prefix + `\d+)$`)
)

// isCredentialName takes the name of a variable, a flag, a key or a file.
func isCredentialName(name string) bool {
	lower := strings.ToLower(wordBreak.ReplaceAllString(name, "${1}_$2"))
	words := strings.Fields(notInWord.ReplaceAllString(lower, " "))
	if len(words) == 0 || slices.Contains(harmlessLastWords, words[len(words)-1]) {
		return false
	}
	return credentialPart.MatchString(strings.Join(words, "")) || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(credentialWords, word) })
}

// A rule finds a credential in its last group that matched. If the rule has a group called name, that must be a credential's name.
type rule struct{ *regexp.Regexp }

const quoted = `"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'`

// name passes over most names at once, which keeps a long text from being read again for each.
var name = `(?P<name>[\w.-]*(?i:` + credentialPart.String() + "|" + strings.Join(credentialWords, "|") + `)[\w.-]*)`

var rules = compile(
	`(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s*(.*?)\s*(?:-----END|$)`,
	// In a URL or a connection string.
	`://[^\s/:@]*:([^\s]+)@[\w.\[$-]`,
	`://([^\s/:@]+)@`,
	`(?:^|[\s="'])[\w.-]+[:/]([^\s@/]+)@(?:tcp\(|unix\(|//)`,
	`(?i)\b(?:bearer|basic|token)[ \t]+([\w.~+/=-]{6,})`,
	`(?i)hooks\.[\w.]+/(\S+)|/webhooks?/([^\s"']+)`,
	// As the value of a name.
	`(?i)name["']?\s*[:=]\s*["']?`+name+`["']?[\s,]+["']?value["']?\s*[:=]\s*(?:`+quoted+`|(\S+))`,
	`(?i)key=["']`+name+`["']\s+value=(?:`+quoted+`)`,
	`<`+name+`(?:\s[^<>]*)?>([^<>]+)</`,
	`[?&;]`+name+`=([^\s&;"']+)`,
	name+`\\"\s*:\s*\\"(.*?)\\"`,
	name+`["']?\]?[ \t]*(?:=>|:=|[:=,])[ \t]*(?:`+quoted+`)`,
	`(?m)^[ \t]*(?:export |set |- )?`+name+`[ \t]*(?:=|: )[ \t]*([^\s"'|>].*?)[ \t\r]*$`,
	name+`["']?[ \t]*[:=][ \t]*([^\s"'|>][^\s"']*)`,
	`(?:^|\s)--?`+name+`[ \t]+(?:`+quoted+`|([^\s-]\S*))`,
	`(?im)^[ \t]*(?:\S*(?:header|param|env|set)\S*[ \t]+(?:set[ \t]+)?)?`+name+`[ \t]+(?:`+quoted+`|([^\s=:|>]+?));?[ \t\r]*$`,
	// As the tools that are often scripted take one.
	`(?i)(?:identified\s+(?:with\s+\w+\s+)?by|password)\s+(?:`+quoted+`)`,
	`\b(?:mysql|mariadb|mongo|sshpass|docker login|sqlcmd)\w*\b[^\n|;&]*?\s-[pP] ?(?:`+quoted+`|([^\s-]\S*))`,
	`\b(?:redis|valkey)-cli\b[^\n|;&]*?\s-a (?:`+quoted+`|(\S+))`,
	`\s(?:-u|--user)[ =]["']?[\w.@-]+:([^\s"']+)`,
	`(\$(?:2[aby]|apr1|argon2\w*|[156])\$[\w$./+=,-]{10,})`,
	`\b((?:AKIA|ASIA)[A-Z0-9]{16}|(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k_(?:live|test)_|sk-|AIza|hvs\.|npm_|SG\.)[\w.-]{10,}|eyJ[\w-]+\.[\w-]+\.[\w-]*)`,
)

func compile(patterns ...string) []rule {
	var all []rule
	for _, pattern := range patterns {
		all = append(all, rule{regexp.MustCompile(pattern)})
	}
	return all
}

// next finds the first credential in a text. After a name that is no credential's, it looks on from the end of that name,
// since the value may have one in it.
func (r rule) next(text string, from int) (start, end int, found bool) {
	nameGroup := r.SubexpIndex("name")
	for from < len(text) {
		match := r.FindStringSubmatchIndex(text[from:])
		if match == nil {
			break
		}
		last := len(match) - 2
		for match[last] < 0 {
			last -= 2
		}
		if nameGroup < 0 || isCredentialName(text[from+match[2*nameGroup]:from+match[2*nameGroup+1]]) {
			return from + match[last], from + match[last+1], true
		}
		from += match[2*nameGroup+1]
	}
	return 0, 0, false
}

func (r rule) replace(text string, with func(string) string) string {
	var result strings.Builder
	from := 0
	for {
		start, end, found := r.next(text, from)
		if !found || end == from {
			return result.String() + text[from:]
		}
		result.WriteString(text[from:start])
		result.WriteString(with(text[start:end]))
		from = end
	}
}

var blockStart = regexp.MustCompile(`^([ \t-]*)["']?` + name + `["']?:[ \t]*([|>][+-]?)?[ \t\r]*\n$`)

// replaceBlocks replaces what stands below a credential's name in YAML: a block of text, or the items of a list.
func replaceBlocks(text string, with func(string) string) string {
	var result strings.Builder
	indent := -1 // of the name whose block this is
	isText := false
	for line := range strings.Lines(text) {
		content := strings.TrimSpace(line)
		own := len(line) - len(strings.TrimLeft(line, " \t"))
		item, isItem := strings.CutPrefix(content, "- ")
		switch {
		case indent >= 0 && content != "" && (own > indent && isText || own >= indent && isItem && !strings.Contains(item, ": ")):
			line = strings.Replace(line, item, with(item), 1)
		case content != "":
			indent = -1
			if match := blockStart.FindStringSubmatch(line); match != nil && isCredentialName(match[2]) {
				indent = len(match[1])
				isText = match[3] != ""
			}
		}
		result.WriteString(line)
	}
	return result.String()
}

var longWord = regexp.MustCompile(`[A-Za-z0-9+/_-]{16,}={0,2}`)

// looksRandom goes by how often a word changes between capitals, small letters and digits. Names and paths seldom do.
func looksRandom(word string) bool {
	class := func(r rune) int {
		return slices.IndexFunc([]func(rune) bool{unicode.IsUpper, unicode.IsLower, unicode.IsDigit}, func(is func(rune) bool) bool { return is(r) })
	}
	changes := 0
	previous := -1
	for _, r := range word {
		if own := class(r); own >= 0 {
			if previous >= 0 && own != previous {
				changes++
			}
			previous = own
		}
	}
	if strings.ContainsAny(word, "0123456789") {
		return 4*changes >= len(word) || longHex.MatchString(word)
	}
	return 5*changes >= 2*len(word)
}

var longHex = regexp.MustCompile(`(?i)[0-9a-f]{24}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
