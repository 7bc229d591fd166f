package protocol

import (
	"cmp"
	"slices"
)

// MaxGroups is how many groups one learner can be in.
const MaxGroups = 20

// Enrolment is what a roster says of a learner, besides who they are.
type Enrolment struct {
	Groups  []string `json:"groups,omitempty"`
	Account Account  `json:"account,omitzero"`
}

// An Account has the ids by which a school's gradebook knows a learner.
type Account struct {
	CanvasID string `json:"canvas_id,omitempty"`
	Number   string `json:"number,omitempty"` // Canvas's SIS User ID, or Moodle's ID number
	Login    string `json:"login,omitempty"`
	Email    string `json:"email,omitempty"`
}

// Clipped is the enrolment within the limits, with each group once.
func (e Enrolment) Clipped() Enrolment {
	var groups []string
	for _, group := range e.Groups {
		group = Clip(group, MaxName)
		if group != "" && len(groups) < MaxGroups && !HasGroup(groups, group) {
			groups = append(groups, group)
		}
	}
	return Enrolment{Groups: groups, Account: e.Account.mapped(func(id string) string { return Clip(id, MaxName) })}
}

// Among is the account without the ids that are not among some.
func (a Account) Among(ids []string) Account {
	return a.mapped(func(id string) string {
		if slices.ContainsFunc(ids, func(other string) bool { return IDKey(other) == IDKey(id) }) {
			return id
		}
		return ""
	})
}

func (a Account) mapped(change func(string) string) Account {
	return Account{CanvasID: change(a.CanvasID), Number: change(a.Number), Login: change(a.Login), Email: change(a.Email)}
}

// Or fills in the ids that are empty from another account.
func (a Account) Or(other Account) Account {
	return Account{
		CanvasID: cmp.Or(a.CanvasID, other.CanvasID),
		Number:   cmp.Or(a.Number, other.Number),
		Login:    cmp.Or(a.Login, other.Login),
		Email:    cmp.Or(a.Email, other.Email),
	}
}
