package roster

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/podschool/podschool/internal/class/protocol"
)

// role is what a column holds, according to its heading.
type role int

const (
	unknown  role = iota
	fullName      // also the missing half, beside a column with one half: "Name" and "Vorname", "Nombre" and "Apellido"
	givenName
	familyName
	address
	identifier
	unrelated // known to be neither a name nor an id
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
	{familyName, oneOf(`(student)?(last|family|sur)(name)?`, `nachname|familienname`, `nomdefamille`, `(primer|segundo)?apellidos?(paterno|materno)?`, `sobrenome|apelido|cognome`, `achternaam`, `姓`)},
	{address, oneOf(`(student|work|school|university)?e?mail(address|adresse|adres|id)?`, `adressee?mail|(adressede)?courriel`, `(direccionde)?correo(electronico)?`)}, //nolint:misspell // It is Dutch.
	{identifier, oneOf(
		`(student|learner|user|employee|staff|canvas|moodle|sis|login|integration|net|campus|school|university)*id(number|no)?`,
		`(student|learner|employee|staff|matriculation|registration|roll)(number|no|nr)`, `user(name)?|login(name)?|identifier`,
		`idnummer|matrikel(nummer|nr)|anmeldename|benutzername`, `numerodidentification|numeroetudiant|nomdutilisateur|identifiant`,
		`numerode(id|identificacion|identificacao)|nombredeusuario|matricula`, `codiceidentificativo|matricola`, `studentnummer|gebruikersnaam`, `学号|學號|学籍番号`)}, //nolint:misspell // It is Spanish.
	{unrelated, oneOf(
		`.*(section|group|team|class|cohort|course|role|title|department|institution|company|organi[sz]ation|office|location|city|country).*`,
		`.*(status|availability|note|comment|pronoun|level|grade|major|program|track|day|attend|parent|guardian|teacher|advis[eo]r|tutor|manager).*`)},
}

func oneOf(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`^(` + strings.Join(patterns, "|") + `)$`)
}

// headingKey normalizes a heading. It keeps digits, so that Canvas's assignment "Login (4411)" is not mistaken for a
// login.
func headingKey(cell string) string {
	text := strings.ReplaceAll(protocol.Unaccented(protocol.Fold(cell)), "#", "no")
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
