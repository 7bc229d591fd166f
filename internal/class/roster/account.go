package roster

import (
	"cmp"
	"slices"

	"github.com/podschool/podschool/internal/class/protocol"
)

var (
	loginHeading = oneOf(`(sis)?login(id|name)?|user(name)?|netid`, `anmeldename|benutzername|nomdutilisateur|identifiant|nombredeusuario|gebruikersnaam`)
	// Neither gradebook finds a learner by one of these.
	otherIDHeading = oneOf(`integrationid|identifier`)
)

// canvasColumn has Canvas's own ids, or is -1. Canvas trusts those above all else, so a column that is merely called ID must not pass for it.
func (t *table) canvasColumn() int {
	var keys []string
	for column := range t.roles {
		keys = append(keys, headingKey(t.header.cell(column)))
	}
	has := func(key string) bool { return slices.Contains(keys, key) }
	switch {
	case has("canvasuserid"):
		return slices.Index(keys, "canvasuserid")
	case has("studentsisid"):
		return slices.Index(keys, "studentid")
	case has("sisloginid") || has("sisuserid"):
		return slices.Index(keys, "id")
	}
	return -1
}

// An idKind is one of the fields of an account.
type idKind int

const (
	unusedID idKind = iota
	canvasID
	emailID
	loginID
	numberID
)

func (t *table) idKinds() map[int]idKind {
	canvas := t.canvasColumn()
	kinds := map[int]idKind{}
	for _, column := range t.ids {
		key := headingKey(t.header.cell(column))
		switch {
		case column == canvas:
			kinds[column] = canvasID
		case otherIDHeading.MatchString(key):
			kinds[column] = unusedID
		case loginHeading.MatchString(key):
			kinds[column] = loginID
		case t.roles[column] != identifier && majority(filledCells(t.sample(), column), isAddress):
			kinds[column] = emailID
		default:
			kinds[column] = numberID
		}
	}
	return kinds
}

// addTo keeps the first id of each kind.
func (k idKind) addTo(account *protocol.Account, id string) {
	switch k {
	case canvasID:
		account.CanvasID = cmp.Or(account.CanvasID, id)
	case emailID:
		account.Email = cmp.Or(account.Email, id)
	case loginID:
		account.Login = cmp.Or(account.Login, id)
	case numberID:
		account.Number = cmp.Or(account.Number, id)
	}
}
