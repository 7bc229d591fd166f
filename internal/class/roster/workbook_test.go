package roster

import (
	"archive/zip"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func saved(t *testing.T, book *excelize.File) string {
	data, err := book.WriteToBuffer()
	check(t, err)
	check(t, book.Close())
	return data.String()
}

// workbook has an empty first sheet too.
func workbook(t *testing.T, sheets map[string][][]string) string {
	book := excelize.NewFile()
	for name, rows := range sheets {
		_, err := book.NewSheet(name)
		check(t, err)
		for i, cells := range rows {
			check(t, book.SetSheetRow(name, fmt.Sprint("A", i+1), &cells))
		}
	}
	return saved(t, book)
}

func TestNumbersInAWorkbookKeepTheirDigits(t *testing.T) {
	book := excelize.NewFile()
	check(t, book.SetSheetRow("Sheet1", "B3", &[]string{"Name", "ID"}))
	for i, c := range []struct {
		id     int
		format string
	}{{4100200, "General"}, {410020030040, "General"}, {4100201, "0.0E+00"}, {4202, "0000000"}, {4100203, "#,##0.00"}} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		cell := fmt.Sprint("C", i+4)
		check(t, err, book.SetCellStr("Sheet1", fmt.Sprint("B", i+4), "A"), book.SetCellValue("Sheet1", cell, c.id), book.SetCellStyle("Sheet1", cell, cell, style))
	}
	if got := outcome(saved(t, book), Options{}); got != "A=4100200; A=410020030040; A=4100201; A=0004202; A=4100203" {
		t.Errorf("got %s", got)
	}
}

func TestASheetIsChosenOnlyIfItAloneHasARoster(t *testing.T) {
	monday, tuesday := [][]string{{"Name", "ID"}, {"Ada", "1"}}, [][]string{{"Name", "ID"}, {"Li", "2"}}
	if got := outcome(workbook(t, map[string][][]string{"Notes": {{"Bring a laptop"}}, "Mon": monday}), Options{}); got != "Ada=1" {
		t.Errorf("got %s", got)
	}
	two := workbook(t, map[string][][]string{"Mon": monday, "Tue": tuesday})
	for sheet, want := range map[string]string{"": "with --sheet", "tue": "Li=2", "Wed": `no sheet "Wed"`} {
		if got := outcome(two, Options{Sheet: sheet}); !strings.Contains(got, want) {
			t.Errorf("sheet %q: got %s", sheet, got)
		}
	}
}

func TestABadWorkbookIsRefused(t *testing.T) {
	archive := func(size int) string {
		var data strings.Builder
		writer := zip.NewWriter(&data)
		file, err := writer.Create("xl/worksheets/sheet1.xml")
		check(t, err)
		_, err = file.Write(make([]byte, size))
		check(t, err)
		check(t, writer.Close())
		return data.String()
	}
	sound := workbook(t, map[string][][]string{"Mon": {{"Name"}, {"Ada"}}})
	for data, want := range map[string]string{
		archive(maxUnzipped + 1):              "unpacks to more than",
		archive(1):                            "no .xlsx workbook",
		sound[:len(sound)/2]:                  "damaged",
		sound[:100] + "damage!" + sound[107:]: "damaged",
	} {
		if got := outcome(data, Options{}); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
