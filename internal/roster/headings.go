package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/podschool/podschool/internal/class"
)

// A role is what a heading says of its column.
type role int

const (
	unknown  role = iota
	fullName      // also the missing half, beside a column with one half: "Name" and "Vorname", "Nombre" and "Apellido"
	givenName
	familyName
	address
	identifier
	unrelated // is known to be no part of a name, and no id of the learner's
)

// headings are matched against headingKey. Beside English, they have the languages in which Moodle is most used.
var headings = []struct {
	role    role
	pattern *regexp.Regexp
}{
	{fullName, oneOf(
		`((full|display|sortable|student|learner|participant|attendee|employee)s?)?(full)?names?`, `(student|learner|participant|attendee)s?`,
		`firstname(and)?(lastname|surname)`, `(lastname|surname)firstname`, `name(lastfirst|firstlast)`,
		`vollstandigername`, `nom(complet)?`, `nombre(completo)?`, `nome(completo)?`, `(volledige)?naam`, `姓名|氏名`)},
	{givenName, oneOf(`(student)?(first|given|fore)(names?)?`, `vorname`, `prenom`, `nombres`, `voornaam`, `名`)},
	{familyName, oneOf(`(student)?(last|family|sur)(name)?`, `nachname|familienname`, `nomdefamille`, `apellidos?`, `sobrenome|apelido|cognome`, `achternaam`, `姓`)},
	{address, oneOf(`(student|work|school|university)?e?mail(address|adresse|adres|id)?`, `adressee?mail|(adressede)?courriel`, `(direccionde)?correo(electronico)?`)},
	{identifier, oneOf(
		`(student|learner|user|employee|staff|canvas|moodle|sis|login|integration|net|campus|school|university)*id(number|no)?`,
		`(student|learner|employee|staff|matriculation|registration|roll)(number|no|nr)`, `user(name)?|login(name)?|identifier`,
		`idnummer|matrikel(nummer|nr)|anmeldename|benutzername`, `numerodidentification|numeroetudiant|nomdutilisateur|identifiant`,
		`numerode(id|identificacion|identificacao)|nombredeusuario|matricula`, `codiceidentificativo|matricola`, `studentnummer|gebruikersnaam`, `学号|學號|学籍番号`)},
	{unrelated, oneOf(
		`.*(section|group|team|class|cohort|course|role|title|department|institution|company|organi[sz]ation|office|location|city|country).*`,
		`.*(status|availability|note|comment|pronoun|level|grade|major|program|track|day|attend|parent|guardian|teacher|advis[eo]r|tutor|manager).*`)},
}

func oneOf(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`^(` + strings.Join(patterns, "|") + `)$`)
}

// headingKey keeps digits, so that Canvas's assignment "Login (4411)" is not taken for a login.
func headingKey(cell string) string {
	text := strings.ReplaceAll(class.Unaccented(class.Fold(cell)), "#", "no")
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }), "")
}

func roleOf(cell string) role {
	key := headingKey(cell)
	for _, heading := range headings {
		if heading.pattern.MatchString(key) {
			return heading.role
		}
	}
	return unknown
}

const (
	topRows    = 50  // among which the header is looked for
	maxColumns = 500 // among which the names and ids are looked for
)

func (s sheet) top() []row { return s.rows[:min(len(s.rows), topRows)] }

func (r row) roles() []role {
	roles := make([]role, min(len(r.cells), maxColumns))
	for column := range roles {
		roles[column] = roleOf(r.cell(column))
	}
	return roles
}

// findHeader returns the first row with the most headings of names and ids, and their number, which may be 0.
func findHeader(rows []row) (header row, headings int) {
	for i, r := range rows {
		columns := r.knownColumns()
		if len(columns) > headings && (len(columns) > 1 || isHeaderAlone(rows, i, columns[0])) {
			header, headings = r, len(columns)
		}
	}
	return header, headings
}

func (r row) knownColumns() []int {
	var columns []int
	for column, role := range r.roles() {
		if role != unknown && role != unrelated {
			columns = append(columns, column)
		}
	}
	return columns
}

// severalCells is in a line that another separator would split. "Lovelace, Ada" has a space after its comma.
var severalCells = regexp.MustCompile(`,\S|[;|]`)

// isHeaderAlone judges a row with one known heading, which may also be a title, "Participants", or a role, "Student".
func isHeaderAlone(rows []row, at, column int) bool {
	r := rows[at]
	if at+1 == len(rows) {
		return at == 0
	}
	next := rows[at+1]
	switch {
	case r.holdsIDs() || slices.Contains(next.knownColumns(), column):
		return false
	case r.filled() > 1:
		return at == 0 || rows[at-1].cell(column) != r.cell(column)
	case strings.HasSuffix(headingKey(r.cell(column)), "name"):
		return len(next.cells) <= len(r.cells) || next.holdsIDs()
	}
	return next.filled() == 1 && !severalCells.MatchString(next.cell(0))
}

// holdsIDs is true of a row with an address or a long number, which no header has.
func (r row) holdsIDs() bool {
	for column := range min(len(r.cells), maxColumns) {
		cell := r.cell(column)
		if isAddress(cell) || class.IsNumber(cell) && len(cell) > 4 {
			return true
		}
	}
	return false
}

var addressPattern = regexp.MustCompile(`^\S+@\S+\.\S+$`)

func isAddress(cell string) bool { return addressPattern.MatchString(cell) }
