package server

import (
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
)

//go:embed templates
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"percent": func(part, whole int) int { return 100 * part / max(1, whole) },
	"minutes": func(seconds int) string { return fmt.Sprintf("%.1f", float64(seconds)/60) },
	"ordinal": func(i int) int { return i + 1 },
	"few":     func(rows []protocol.Row) []protocol.Row { return rows[:min(len(rows), 5)] },
}).ParseFS(templateFiles, "templates/*"))

// page serves the board as a web page. The anonymous version has no text that a learner wrote.
func (a *api) page(w http.ResponseWriter, request *http.Request) error {
	key := hashOf(request.PathValue("key"))
	if key != a.hashes.Page && key != a.hashes.NamedPage {
		return statusErrorf(http.StatusUnauthorized, "that is not this class's page; `podschool class board --pages` prints its address")
	}
	board, err := a.board(request.Context(), protocol.None{})
	if err != nil {
		return err
	}
	if key == a.hashes.Page {
		a.anonymize(board.Rows)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
	w.Header().Set("Referrer-Policy", "no-referrer")
	return templates.ExecuteTemplate(w, "board.html", board)
}

// anonymize replaces the names in rows, and sorts them so that their order does not reveal the names either.
func (st *store) anonymize(rows []protocol.Row) {
	aliases := map[int]string{}
	st.mu.RLock()
	for number, s := range st.seats {
		aliases[number] = s.alias
	}
	st.mu.RUnlock()
	for i, row := range rows {
		rows[i].Note = ""
		rows[i].Name = fmt.Sprint("Seat ", row.Seat)
		if alias := aliases[row.Seat]; alias != "" {
			rows[i].Name = "Learner " + alias
		}
	}
	slices.SortStableFunc(rows, func(a, b protocol.Row) int { return strings.Compare(aliases[a.Seat], aliases[b.Seat]) })
}
