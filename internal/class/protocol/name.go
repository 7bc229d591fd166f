package protocol

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// maxWords bounds the work of a comparison. The words past it count as one.
const maxWords = 8

var (
	// apostrophes are left out as often as they are typed, and keyboards differ in which one they give.
	apostrophes = strings.NewReplacer("'", "", "’", "", "‘", "", "`", "", "ʼ", "", "ʻ", "", "ʿ", "", "ʾ", "")

	// optionalMarks are the accents of Latin, Greek and Cyrillic, and the vowel signs of Hebrew and Arabic.
	// In other scripts, a mark makes another name.
	optionalMarks = regexp.MustCompile(`[\x{300}-\x{36f}\x{591}-\x{5c7}\x{640}\x{64b}-\x{65f}\x{670}\x{fe00}-\x{fe0f}\x{e0100}-\x{e01ef}]`)

	// baseLetters covers the letters that Unicode does not decompose into a base and a mark.
	baseLetters = strings.NewReplacer(
		"ø", "o", "ł", "l", "ı", "i", "đ", "d", "ð", "d", "þ", "th", "æ", "ae", "œ", "oe", "ħ", "h", "ŧ", "t", "ŋ", "n",
		"ə", "e", "ɛ", "e", "ɔ", "o", "ɓ", "b", "ɗ", "d", "ƙ", "k", "ی", "ي", "ى", "ي", "ک", "ك", "ة", "ه")

	// respellings are the other conventions for typing a letter that the keyboard lacks. They work one way only:
	// "Müller" may be typed "Mueller", but "Xue" is not "Xu".
	respellings = []*strings.Replacer{
		strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ø", "oe", "å", "aa", "đ", "dj", "ə", "a"),
		strings.NewReplacer("lü", "lv", "nü", "nv", "æ", "a"),
	}
)

// Fold normalizes text for comparison: letter case, width, spaces, invisible characters, and the encoding of accents.
func Fold(text string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
	folded := cases.Fold().String(norm.NFKC.String(visible))
	return strings.Join(strings.Fields(folded), " ")
}

// Unaccented reduces a folded text to the base letters of its script.
func Unaccented(folded string) string {
	bare := optionalMarks.ReplaceAllString(norm.NFD.String(folded), "")
	bare = baseLetters.Replace(bare)
	return strings.Map(toHiragana, norm.NFC.String(bare))
}

func toHiragana(r rune) rune {
	if 'ァ' <= r && r <= 'ヶ' {
		return r - 'ァ' + 'ぁ'
	}
	return r
}

// A Name is a person's name, prepared for comparing.
type Name struct {
	written []string  // the words in lower case, with "Last, First" turned round
	words   []string  // the same, unaccented
	runs    []wordRun // the longest first
}

// wordRun is a sequence of adjacent words joined into one, so that "Anne-Marie" matches "Annemarie", and "王 伟" matches
// "王伟". It may wrap from the last word to the first, since the family name can be at either end.
type wordRun struct {
	words     uint // a bit for each
	spellings []string
}

// ParseName prepares any text for comparison as a name.
func ParseName(text string) Name {
	family, given, _ := strings.Cut(apostrophes.Replace(Fold(text)), ",")
	written := strings.FieldsFunc(given+" "+family, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N)
	})
	written = slices.DeleteFunc(written, func(word string) bool { return Unaccented(word) == "" })
	if len(written) > maxWords {
		written = append(written[:maxWords-1], strings.Join(written[maxWords-1:], ""))
	}
	name := Name{written: written}
	styles := make([][]string, 1+len(respellings))
	for _, word := range written {
		styles[0] = append(styles[0], Unaccented(word))
		for i, respelling := range respellings {
			styles[1+i] = append(styles[1+i], Unaccented(respelling.Replace(word)))
		}
	}
	name.words = styles[0]
	for length := len(written); length > 0; length-- {
		for start := range written {
			name.runs = append(name.runs, newWordRun(styles, start, length))
		}
	}
	return name
}

func newWordRun(styles [][]string, start, length int) wordRun {
	var r wordRun
	for _, words := range styles {
		spelling := ""
		for i := range length {
			at := (start + i) % len(words)
			spelling += words[at]
			r.words |= 1 << at
		}
		if !slices.Contains(r.spellings, spelling) {
			r.spellings = append(r.spellings, spelling)
		}
	}
	return r
}

// Spellings returns keys for an index. Names that share a word share at least one key.
func (n Name) Spellings() []string {
	var all []string
	for _, r := range n.runs {
		all = append(all, r.spellings...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Words counts the parts of the name.
func (n Name) Words() int { return len(n.words) }

// Accented reports whether the name has a letter that people also type without its accent.
func (n Name) Accented() bool { return !slices.Equal(n.written, n.words) }

// Latin reports whether the name has a Latin letter.
func (n Name) Latin() bool {
	return strings.ContainsFunc(strings.Join(n.words, ""), func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

// Similarity says how closely two names match. The order of their words never matters.
type Similarity int

// The degrees of similarity, from the weakest to the strongest.
const (
	Unlike    Similarity = iota
	Overlap              // a word in common, and each has another: "Bob Smith" and "Robert Smith"
	Part                 // one contains the other, which is too short to identify anyone: "Maria" and "María García"
	Shortened            // equal except for a middle name or a second family name: "Maria Garcia" and "María José García López"
	Respelt              // equal except for accents, spaces and hyphens: "Joerg Weiss" and "Jörg Weiß"
	Identical            // equal except for letter case and punctuation
)

// Like compares a name that someone typed with one that is on a list.
func (n Name) Like(listed Name) Similarity {
	typedLeft, listedLeft := n.unmatched(listed)
	switch {
	case len(typedLeft) == len(n.words):
		return Unlike
	case len(typedLeft) == 0 && len(listedLeft) == 0:
		if slices.Equal(slices.Sorted(slices.Values(n.written)), slices.Sorted(slices.Values(listed.written))) {
			return Identical
		}
		return Respelt
	}
	common := max(len(n.words)-len(typedLeft), len(listed.words)-len(listedLeft))
	typedLeft, listedLeft = n.withoutInitials(typedLeft, listed, listedLeft)
	switch {
	case len(typedLeft) > 0 && len(listedLeft) > 0:
		return Overlap
	case common < 2:
		return Part
	case slices.Contains(typedLeft, 0):
		return Part // "Mary Ann Smith" is not "Ann Smith".
	case slices.Contains(listedLeft, 0) && slices.Contains(listedLeft, len(listed.words)-1):
		return Part // "José García" is not "María José García López".
	}
	return Shortened
}

// unmatched returns, for each name, the indexes of the words that the other name lacks.
func (n Name) unmatched(other Name) (own, others []int) {
	var ownMatched, othersMatched uint
	for _, a := range n.runs {
		for _, b := range other.runs {
			if a.words&ownMatched == 0 && b.words&othersMatched == 0 && a.matches(b) {
				ownMatched |= a.words
				othersMatched |= b.words
			}
		}
	}
	return n.indexesOutside(ownMatched), other.indexesOutside(othersMatched)
}

func (r wordRun) matches(other wordRun) bool {
	return slices.ContainsFunc(r.spellings, func(spelling string) bool {
		return slices.Contains(other.spellings, spelling)
	})
}

func (n Name) indexesOutside(words uint) []int {
	var places []int
	for i := range n.words {
		if words&(1<<i) == 0 {
			places = append(places, i)
		}
	}
	return places
}

// withoutInitials removes each initial from the unmatched words, together with the word that it abbreviates.
func (n Name) withoutInitials(own []int, other Name, others []int) (ownLeft, othersLeft []int) {
	for _, i := range own {
		at := slices.IndexFunc(others, func(j int) bool {
			return isInitial(n.words[i], other.words[j]) || isInitial(other.words[j], n.words[i])
		})
		if at < 0 {
			ownLeft = append(ownLeft, i)
			continue
		}
		others = slices.Delete(others, at, at+1)
	}
	return ownLeft, others
}

func isInitial(letter, word string) bool {
	runes := []rune(letter)
	return len(runes) == 1 && unicode.IsLower(runes[0]) && strings.HasPrefix(word, letter)
}
