package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/roster"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) roster() *cobra.Command {
	command := &cobra.Command{
		Use:   "roster FILE",
		Short: "Say who is expected, from a CSV or .xlsx file",
		Long: "Roster reads an export from Canvas, Moodle, Blackboard or Google Classroom, or a list of your own.\n" +
			"With a roster, only those on it can join, and the board shows who has not. A new one replaces the last, and keeps everyone's results.",
		Example: "  podschool class roster gradebook.csv\n" +
			"  podschool class roster learners.xlsx --name-column Etunimi,Sukunimi --id-column 3\n" +
			"  podschool class roster learners.csv --encoding windows-1252\n" +
			"  podschool class roster --clear",
	}
	var options roster.Options
	flags := command.Flags()
	flags.StringArrayVar(&options.NameColumns, "name-column", nil, "the `columns` that make a name, by heading or number, with commas between them")
	flags.StringArrayVar(&options.IDColumns, "id-column", nil, "the `columns` with e-mail addresses, logins or student numbers")
	flags.StringVar(&options.GroupColumn, "group-column", "", "the `column` with each learner's section or group")
	headerLine := flags.Int("header-line", 0, "the `line` with the headings, or 0 if there is none")
	flags.StringVar(&options.Sheet, "sheet", "", "the sheet of a workbook that has several")
	flags.StringVar(&options.Encoding, "encoding", "utf-8", "of a file with no byte order mark, such as windows-1252 or shift_jis")
	matches := flags.StringArray("match", nil, "say, as `SEAT=ID`, which learner of the file has a seat, or SEAT="+protocol.NoMatch)
	forget := flags.Bool("clear", false, "have no roster, so that anyone with the code can join")
	command.Args = func(_ *cobra.Command, args []string) error {
		wanted := 1
		if *forget {
			wanted = 0
		}
		if len(args) != wanted {
			return errors.New("name one CSV or .xlsx file, or else add --clear")
		}
		return nil
	}
	command.RunE = c.asInstructor(func(ctx context.Context, _ *app.App, client *protocol.Client, args []string) error {
		if *forget {
			if _, err := client.PutRoster(ctx, protocol.Roster{}); err != nil {
				return err
			}
			return show("There is no roster now, so anyone with the code can join.")
		}
		options.HeaderLine = ifGiven(command, "header-line", headerLine)
		bySeat, err := parseMatches(*matches)
		if err != nil {
			return usererr.Wrap(err)
		}
		file, err := roster.Read(args[0], options)
		if err != nil {
			return usererr.Errorf("%s was not taken: %w", args[0], err)
		}
		change, err := client.PutRoster(ctx, protocol.Roster{Learners: file.Learners, Matches: bySeat})
		if err != nil {
			return err
		}
		return show(describeRoster(file, change)...)
	})
	return command
}

func parseMatches(flags []string) (map[int]string, error) {
	bySeat := map[int]string{}
	for _, flag := range flags {
		number, who, _ := strings.Cut(flag, "=")
		seat, err := strconv.Atoi(number)
		if err != nil || who == "" || bySeat[seat] != "" {
			return nil, fmt.Errorf("--match %q will not do; give each seat once, as in --match 7=ada@example.com", flag)
		}
		bySeat[seat] = who
	}
	return bySeat, nil
}

func describeRoster(file roster.File, change protocol.RosterChange) []string {
	summary := fmt.Sprintf("The roster has %s: %d added, %d kept, %d dropped.",
		theme.Count(len(file.Learners), "learner"), len(change.Added), len(change.Kept), len(change.Dropped))
	columns := "Names are from " + strings.Join(file.NameColumns, " and ") + ". "
	if len(file.IDColumns) > 0 {
		columns += "Ids are from " + strings.Join(file.IDColumns, ", ") + "."
	} else {
		columns += "No column has a known heading for ids; --id-column names one."
	}
	header := slices.Concat([]string{summary, columns}, describeGroups(file, change), file.Notes)
	paragraphs := []string{strings.Join(header, "\n")}
	if len(change.Added) > 0 {
		paragraphs = append(paragraphs, "Added:"+seatLines(change.Added, addedRemark))
	}
	if len(change.Kept) > 0 {
		paragraphs = append(paragraphs, "Kept:"+seatLines(change.Kept, keptRemark))
	}
	if len(change.Dropped) > 0 {
		paragraphs = append(paragraphs, "Dropped:"+seatLines(change.Dropped, droppedRemark))
	}
	return paragraphs
}

func describeGroups(file roster.File, change protocol.RosterChange) []string {
	sizes := map[string]int{}
	for _, learner := range file.Learners {
		for _, group := range learner.Groups {
			sizes[group]++
		}
	}
	var lines []string
	if len(sizes) > 0 {
		lines = append(lines, "Groups are from "+file.GroupColumn+":")
	}
	for _, group := range slices.Sorted(maps.Keys(sizes)) {
		lines = append(lines, "  "+group+": "+theme.Count(sizes[group], "learner"))
	}
	for _, group := range change.EmptyGroups {
		lines = append(lines, fmt.Sprintf("An assignment is for the group %q, which nobody is in now. If it has a new name, assign that one too.", group))
	}
	return lines
}

// seatLines starts each learner on a new line.
func seatLines(learners []protocol.SeatChange, remark func(protocol.SeatChange) string) string {
	var text string
	for _, learner := range learners {
		line := fmt.Sprintf("  seat %-3d %s  %s", learner.Seat, learner.Name, strings.Join(learner.IDs(), ", "))
		text += "\n" + plain.Text(strings.TrimRight(line, " ")+remark(learner))
	}
	return text
}

func addedRemark(learner protocol.SeatChange) string {
	if learner.Namesake == 0 {
		return ""
	}
	return fmt.Sprintf("\n           Seat %d has this name and other ids. If that is the same learner, run this again with --match %[1]d=ID.", learner.Namesake)
}

func keptRemark(learner protocol.SeatChange) string {
	if learner.FormerName == "" {
		return ""
	}
	return "  (was " + learner.FormerName + ")"
}

func droppedRemark(learner protocol.SeatChange) string {
	if !learner.Joined {
		return ""
	}
	return "  (has joined, and so stays in the class with their results)"
}
