package roster

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/property"
)

// outcome is "name=id id; name=id", or the error.
func outcome(data string, o Options) string {
	file, err := parse([]byte(data), o)
	if err != nil {
		return "error: " + err.Error()
	}
	var learners []string
	for _, entry := range file.Learners {
		learners = append(learners, entry.Name+"="+strings.Join(entry.IDs(), " "))
	}
	return strings.Join(learners, "; ")
}

const testLogin = "0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c"

var exports = map[string]struct{ text, want string }{
	"Canvas gradebook": {`Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Login (88),Final Score
,,,,,,Manual Posting,
    Points Possible,,,,,,10.00,(read only)
"Lovelace, Ada",501,u7001,alove,i-1,Mon,9.00,90
"Núñez, José",502,,jnunez,,Mon,,
"Student, Test",599,,` + testLogin + `,,Mon,,`, "Lovelace, Ada=501 u7001 alove i-1; Núñez, José=502 jnunez"},
	"Canvas gradebook in German, with two name columns": {`LastName,FirstName,ID,SIS Login ID,Section,Quiz (3)
    Points Possible,,,,,"10,00"
Lovelace,Ada,501,alove,Mon,
Núñez,José,502,jnunez,Mon,
Testkursteilnehmer,,599,` + testLogin + `,Mon,`, "Ada Lovelace=501 alove; José Núñez=502 jnunez"},
	"Canvas class roster, with a learner in two sections": {`Student Name,Student ID,Student SIS ID,Email,Section Name
Ada Lovelace,501,u7001,ada@example.com,Mon
Ada Lovelace,501,u7001,ada@example.com,Tue
Test Student,599,,,Mon`, "Ada Lovelace=ada@example.com 501 u7001"},
	"Canvas groups": {`name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id
"Lovelace, Ada",501,u7001,alove,Mon,Blue,77,g1`, "Lovelace, Ada=501 u7001 alove"},
	"Moodle grades": {`"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)","Last downloaded from this course"
Ada,Lovelace,0070010,,,ada@example.com,-,1800000000
José,Núñez,,,,j@example.com,-,1800000000`, "Ada Lovelace=ada@example.com 0070010; José Núñez=j@example.com"},
	"Moodle grading worksheet": {`Identifier,"Full name","Email address",Status,Grade
"Participant 31",Ada Lovelace,ada@example.com,Submitted,`, "Ada Lovelace=ada@example.com Participant 31"},
	"Moodle in Spanish": {`Nombre,Apellido(s),"Número de ID","Dirección de correo",Grupos
José,Núñez Paz,33,j@example.com,A`, "José Núñez Paz=j@example.com 33"},
	"Blackboard": {`"Last Name","First Name","Username","Student ID","Last Access","Availability","Quiz [Total Pts: 10 Score] |4001"
"Lovelace","Ada","alove","7001","2027-01-15 10:00:00","Yes","9.00"
"Hopper_PreviewUser","Grace","ghopper_previewuser","","","Yes",""`, "Ada Lovelace=alove 7001"},
	"Google Classroom": {`Last Name,First Name,Email Address,Quiz
Date,,,3-Feb-2027
Points,,,100
Class average,,,80%
Date,Mio,mio@example.com,80`, "Mio Date=mio@example.com"},
	"Google Classroom, with labels elsewhere": {`Last Name,First Name,Email Address,Quiz
,,Points,100
Lovelace,Ada,ada@example.com,80`, "Ada Lovelace=ada@example.com"},
	"Google Classroom in German": {`Nachname,Vorname,E-Mail-Adresse,Quiz
Datum,,,3.2.2027
Punkte,,,100
Lovelace,Ada,ada@example.com,80`, "Ada Lovelace=ada@example.com"},
	"Google Classroom's sheet": {`Operations,,,3 Feb
Monday,,,Quiz
OPEN CLASSROOM,,,100
Class average,,,80
Lovelace,Ada,ada@example.com,80
Núñez,José,j@example.com,80`, "Ada Lovelace=ada@example.com; José Núñez=j@example.com"},
}

func TestExportsInEachFormat(t *testing.T) {
	for name, export := range exports {
		rows, err := csv.NewReader(strings.NewReader(export.text)).ReadAll()
		if err != nil {
			t.Fatal(name, err)
		}
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(write(rows, '\t'))
		if err != nil {
			t.Fatal(err)
		}
		for format, data := range map[string]string{
			"CSV": export.text, "semicolons": "\ufeffsep=;\r\n" + write(rows, ';'), "UTF-16": utf16, "xlsx": workbook(t, map[string][][]string{"Grades": rows}),
		} {
			if got := outcome(data, Options{}); got != export.want {
				t.Errorf("%s, as %s: got %s", name, format, got)
			}
		}
	}
}

func write(rows [][]string, separator rune) string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma, writer.UseCRLF = separator, true
	_ = writer.WriteAll(rows) // A builder takes all.
	return text.String()
}

func TestListsAsPeopleWriteThem(t *testing.T) {
	const both = "Ada Lovelace=ada@example.com; José Núñez=j@example.com"
	for text, want := range map[string]string{
		"E-mail Address;FULL NAME\nada@example.com; Ada  Lovelace \n;\n\nj@example.com;Jose\u0301 Núñez\n":                                    both,
		"Participants,,\n,,\nFirst name,Surname,Email\rAda,Lovelace,ada@example.com\rJosé,Núñez,j@example.com\r":                              both,
		"\"March\" class\nName\tFirst name\tMail\nLovelace\tAda\tada@example.com\nName\tFirst name\tMail\nNúñez\tJosé\tj@example.com\n":       both,
		"\"Student\"|\"Student ID\"|Notes\n\"Ada Lovelace\"|ada@example.com|\"two\nlines, here\"\nJosé Núñez|j@example.com\n":                 both,
		"Name,First name,Parent email,Contact\nAda Lovelace,Ada,a@example.org,ada@example.com\nJosé Núñez,José,b@example.org,j@example.com\n": both,
		"Name,Email\nAda Lovelace,ada@example.com\nJosé Núñez,j@example.com\nTotal,2\nExported on 2027-02-03\n":                               both,

		"Name,Vorname\nLovelace,Ada\n":                      "Ada Lovelace=",
		"Participants\nName\nLovelace, Ada\nLovelace, Ada":  "Lovelace, Ada=; Lovelace, Ada=",
		"Students\nLovelace, Ada\nTest Student":             "Lovelace, Ada=; Test Student=",
		"Name,Team\nAda,Blue\nGrace,Red":                    "Ada=; Grace=",
		"Name,班级\n张敏,一班":                                    "张敏=",
		"Name,ID\nRobert \"Bob\" Ward,=\"007\"\nB,N/A\nC,-": `Robert "Bob" Ward=007; B=; C=`,
		"Name,ID\nA,4100200.0\nB,4.100201E+06\nC,12e4":      "A=4100200; B=4100201; C=12e4",
		"Name,ID,Email\nA,4.1E+06,a@example.com":            "A=a@example.com",
	} {
		if got := outcome(text, Options{}); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestWhatCannotBeToldIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "it is empty",
		"name,id\n":                             "lists 0 learners",
		"Ada,ada@example.com":                   "2   (such as ada@example.com)",
		"Etunimi,Sukunimi\nAda,Lovelace":        "2  Sukunimi (such as Lovelace)",
		"Participants\nNimi,Ryhmä\nAda Li,Ti":   "2  Ryhmä",
		"Nimi,Rooli\nAda,Student\nLi,Student\n": "no heading says",
		"Name,Imię\nLovelace,Ada":               `"Imię" may have the rest`,
		"First name,Sukunimi\nAda Maria,Li":     `"Sukunimi" may have the rest`,
		"Nombre,Primer apellido,Segundo apellido\nAna Belén,Ruiz,Soto": "could both be the name",

		"Last name,ID\nLovelace,7":         "no heading says",
		"Student,Name\nu7001,Ada Lovelace": "could both be the name",
		"Student,Nimi\n7001,Ada Lovelace":  "has numbers",
		"Name,ID\nA,4.1E+06":               `line 2, "ID" has 4.1E+06`,
		"Name;ID\nA;1,23457E+11":           "rounded",
		"name\nA\nJos\xe9":                 "line 3 is not UTF-8",
		"name,id\r\nA,1\r\n\r\nB,1":        "lines 2 and 4",
		"name,id\nA,1\n,2":                 "line 3 has no name",
		"name,id\n\"A,1\nB,2\n":            "line 2 has a quotation mark",
		"PK\x03\x04":                       "damaged",
		"\xd0\xcf\x11\xe0":                 "old format",

		"Name\n" + strings.Repeat("Ada\n", protocol.MaxSeats+1): "lists 10001 learners",
		"Name\n" + strings.Repeat("Ada\n", 3*protocol.MaxSeats): "more than the limit",
	} {
		if got := outcome(text, Options{}); !strings.HasPrefix(got, "error: ") || !strings.Contains(got, want) {
			t.Errorf("%.80q: got %.300s", text, got)
		}
	}
}

func TestColumnsAreChosenByHeadingOrNumber(t *testing.T) {
	const finnish = "Kurssi 7\nSukunimi;Etunimi;Tunnus;Sähköposti\nLovelace;Ada;alove;ada@example.com\nLi;Wei;wli;wei@example.com"
	none := 0
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{finnish, Options{NameColumns: []string{"etunimi", "Sukunimi"}}, "Ada Lovelace=ada@example.com; Wei Li=wei@example.com"},
		{finnish, Options{NameColumns: []string{"2,1"}, IDColumns: []string{"Tunnus, 4"}}, "Ada Lovelace=alove ada@example.com; Wei Li=wli wei@example.com"},
		{finnish, Options{NameColumns: []string{"9"}}, `error: it has no column "9"`},
		{finnish, Options{NameColumns: []string{"1"}, IDColumns: []string{"ID"}}, `error: it has no column "ID"`},
		{"Nimi,Nimi\nAda,Li", Options{NameColumns: []string{"Nimi"}}, `error: 2 columns are headed "Nimi"`},
		{"Ada Li,ada@example.com\nWei Li,wei@example.com", Options{NameColumns: []string{"1"}}, "Ada Li=ada@example.com; Wei Li=wei@example.com"},
		{"Ada Li\nWei Li", Options{NameColumns: []string{"1"}, HeaderLine: &none}, "Ada Li=; Wei Li="},
		{"Name\nJos\xe9", Options{Encoding: "windows-1252"}, "José="},
	} {
		if got := outcome(c.text, c.options); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q with %+v: got %s", c.text, c.options, got)
		}
	}
}

func TestAHugeFileIsNotRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "grades.csv")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, maxSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path, Options{}); err == nil || !strings.Contains(err.Error(), "limit of 16 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestAnyWrittenRosterIsReadBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rows := [][]string{{"Name", "ID"}}
		var want []string
		for i, name := range rapid.SliceOfN(rapid.StringMatching(`[A-Zé李"',;|=]{1,6}( [a-z;,"]{1,6})?`), 1, 8).Draw(t, "names") {
			id := fmt.Sprint(7000 + i)
			rows = append(rows, []string{name, id})
			want = append(want, name+"="+id)
		}
		text := write(rows, rapid.SampledFrom([]rune(",;\t|")).Draw(t, "separator"))
		if got := outcome(text, Options{}); got != strings.Join(want, "; ") {
			t.Fatalf("%q: got %s", text, got)
		}
	})
}

func FuzzRoster(f *testing.F) {
	for _, export := range exports {
		f.Add(export.text)
	}
	f.Add("March;\r\nName;E-mail\r\nAda \"A\" Lovelace;ada@example.com\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parse([]byte(text), Options{})
		printed := slices.Concat(file.Notes, file.NameColumns, file.IDColumns, []string{fmt.Sprint(err)})
		for _, entry := range file.Learners {
			if entry.Name == "" {
				t.Errorf("%q has a learner with no name", text)
			}
			printed = append(append(printed, entry.Name), entry.IDs()...)
		}
		if all := strings.Join(printed, " "); plain.Text(all) != all {
			t.Errorf("%q gives %+q", text, all)
		}
	})
}
