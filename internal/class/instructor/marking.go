package instructor

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/usererr"
)

const maxPoints = 1000

var (
	pointsPattern  = regexp.MustCompile(`^\d+([.,]\d\d?)?$`)
	penaltyPattern = regexp.MustCompile(`^(\d{1,3}) ?%( ?(?:/|a |per ) ?day)?$`)
)

func isNone(text string) bool { return strings.EqualFold(strings.TrimSpace(text), None) }

// parsePoints takes a decimal comma too.
func parsePoints(text string) (protocol.Points, error) {
	if isNone(text) {
		return 0, nil
	}
	text = strings.TrimSpace(text)
	points, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !pointsPattern.MatchString(text) || points > maxPoints {
		return 0, usererr.Errorf("--points takes a number from 0 to %d with at most two decimals, or none; %.20q is not one", maxPoints, text)
	}
	return protocol.Points(points), nil
}

func parseLateRule(text string) (protocol.LateRule, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	switch text {
	case "accept", None:
		return protocol.LateRule{}, nil
	case "zero":
		return protocol.LateRule{Percent: 100}, nil
	}
	if parts := penaltyPattern.FindStringSubmatch(text); parts != nil {
		percent, _ := strconv.Atoi(parts[1]) // It has three digits at most.
		if percent <= 100 {
			return protocol.LateRule{Percent: percent, PerDay: parts[2] != ""}, nil
		}
	}
	return protocol.LateRule{}, usererr.Errorf("--late takes accept, zero, or what is lost, up to 100%%, as in 20%% or 10%%/day; %.20q is none of these", text)
}

// setMarking changes an item's points and its late rule. A chapter's text gets those only where it is assigned alone.
func setMarking(item *protocol.Item, assignment Assignment, alone bool) error {
	if !item.Lab && !alone {
		return nil
	}
	var err error
	if assignment.Points != "" {
		item.Points, err = parsePoints(assignment.Points)
		if err != nil {
			return err
		}
	}
	if assignment.Late == "" {
		return nil
	}
	item.LateRule, err = parseLateRule(assignment.Late)
	if err != nil || item.LateRule.Percent == 0 {
		return err
	}
	hasDue := func(g protocol.GroupSchedule) bool { return !g.Due.IsZero() }
	switch {
	case item.Points == 0:
		return usererr.Errorf("%s has no points that late work could lose; add --points", item.ID)
	case item.Due.IsZero() && !slices.ContainsFunc(item.Groups, hasDue):
		return usererr.Errorf("%s has no due time, so no work on it is late; add --due", item.ID)
	}
	return nil
}
