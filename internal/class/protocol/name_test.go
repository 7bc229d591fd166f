package protocol

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func TestNamesAsPeopleTypeThem(t *testing.T) {
	for want, pairs := range map[Similarity][][2]string{
		Identical: {
			{"LOVELACE, ada", "Ada Lovelace"}, {"Niamh O’Connor", "Niamh O'Connor"}, {"Niamh OConnor", "Niamh O'Connor"},
			{"Jean Luc Roy", "Jean‑Luc Roy"}, {"Ａｄａ　Ｌｉ", "Ada Li"}, {"ﾔﾏﾀﾞ ﾀﾛｳ", "ヤマダ・タロウ"}, {"Strauss, Eva", "Eva Strauß"},
			{"Jose\u0301 Paz", "José Paz"}, {"دانا حداد", "\u200fدانا حداد\u200f"},
		},
		Respelt: {
			{"Soren Kjaer", "Søren Kjær"}, {"Soeren Aas", "Søren Ås"}, {"Michal Bak", "Michał Bąk"}, {"Ilgin Isil", "İlgın Işıl"},
			{"Duc Do", "Đỗ Đức"}, {"Ana Djuric", "Ana Đurić"}, {"Jurgen Schoen", "Jürgen Schön"}, {"Jürgen Schön", "Juergen Schoen"},
			{"Thor Gudmundsson", "Þór Guðmundsson"}, {"Jeanluc Roy", "Roy, Jean-Luc"}, {"Niamh O Connor", "Niamh O'Connor"},
			{"Niamh O´Connor", "Niamh O'Connor"}, {"Eva Vanderberg", "van der Berg, Eva"}, {"Lv Fang", "Lü Fang"},
			{"张 敏", "张敏"}, {"张敏", "敏 张"}, {"山田太郎", "太郎　山田"}, {"김민준", "민준 김"}, {"やまだ たろう", "ヤマダ タロウ"},
			{"ΝΙΚΟΣ ΠΑΠΠΑΣ", "Νίκος Παππάς"}, {"Петр Ежов", "Пётр Ёжов"}, {"احمد علی", "أَحْمَد علي"}, {"דוד לוי", "דָּוִד לֵוִי"},
		},
		Shortened: {
			{"Ana Ruiz", "Ana Belén Ruiz Soto"}, {"Soto Ana", "Ruiz Soto, Ana Belén"}, {"Lan Tran", "Trần, Thị Lan"},
			{"John F. Ward", "John Francis Ward"}, {"John Francis Ward", "John Ward"}, {"John Ward", "Ward, John F."},
			{"Jeanluc Roy", "Jean-Luc Marc Roy"},
		},
		Part:    {{"Ana", "Ana Ruiz"}, {"A Ruiz", "Ana Ruiz"}, {"Belén Ruiz", "Ana Belén Ruiz Soto"}, {"Mary Ann Ward", "Ann Ward"}},
		Overlap: {{"Bob Ward", "Robert Ward"}, {"John C. Ward", "John A. Ward"}, {"Xu Li", "Xue Li"}, {"Ana Ruis", "Ana Ruiz"}},
		Unlike:  {{"", "Ana"}, {"-", "-"}, {"王明", "王小明"}, {"राम", "रमा"}, {"かき", "がき"}, {"Wang Wei", "王伟"}},
	} {
		for _, pair := range pairs {
			if got := ParseName(pair[0]).Like(ParseName(pair[1])); got != want {
				t.Errorf("%q for %q: got likeness %d, want %d", pair[0], pair[1], got, want)
			}
		}
	}
}

func TestOrderCaseAndSpacingNeverMatter(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[a-cøüßđяσ李]{1,4}`), 1, maxWords).Draw(t, "words")
		between := rapid.SampledFrom([]string{" ", "  ", "-", "\u00a0", "\u3000"}).Draw(t, "between")
		typed := strings.ToUpper(strings.Join(rapid.Permutation(words).Draw(t, "order"), between))
		if got := ParseName(typed).Like(ParseName(strings.Join(words, " "))); got != Identical {
			t.Fatalf("%q for %q: got likeness %d", typed, words, got)
		}
	})
}

func TestIDsAsSpreadsheetsSpoilThem(t *testing.T) {
	for _, id := range []string{"4100200.0", "4100200,00", "004100200", "4,100,200", "4.100.200", "4 100 200", "4,100,200.00", `="4100200"`, "'4100200", "４１００２００"} {
		if got := IDKey(id); got != "4100200" {
			t.Errorf("%q: got %q", id, got)
		}
	}
	for id, want := range map[string]string{"<mailto:Ada@Example.com>": "ada@example.com", "000": "0", "0a7": "0a7", "41.5": "41.5"} {
		if got := IDKey(id); got != want {
			t.Errorf("%q: got %q", id, got)
		}
	}
	if got := NewEntry("Ada", "", "007", "7", "ada", "ADA").IDs(); !slices.Equal(got, []string{"007", "ada"}) {
		t.Errorf("got %q", got)
	}
}
