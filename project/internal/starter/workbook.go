package starter

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

// sheet is a table of text whose first row is its header.
type sheet struct {
	name   string
	widths []float64
	rows   [][]string
}

// WriteWorkbook writes a sheet for requirements and one of the names that they may use.
func (p *Project) WriteWorkbook(w io.Writer) error {
	book := excelize.NewFile()
	sheets := []sheet{p.requirements(), p.signals()}
	err := book.SetSheetName(book.GetSheetName(0), sheets[0].name)
	for _, s := range sheets {
		err = errors.Join(err, s.addTo(book))
	}
	return errors.Join(err, book.Write(w), book.Close())
}

// requirements has rows with no formal text, so that nothing is judged which no one has asked for.
func (p *Project) requirements() sheet {
	s := sheet{"Requirements", []float64{10, 50, 70, 8, 70}, [][]string{{"ID", "Text", "Formal", "ASIL", "Sentence to adapt"}}}
	example := func(text, sentence string) {
		s.rows = append(s.rows, []string{fmt.Sprint("REQ-", len(s.rows)), "Example: " + text + ". Adapt the sentence, and move it to Formal.", "", "", sentence})
	}
	input := firstNumber(p.With(cfront.InputRole), p.With(cfront.FromStubRole))
	output := firstNumber(p.Outputs(), p.With(cfront.StateRole))
	if output == "" {
		output = "OUTPUT"
	}
	example(output+" stays within its limit", "the unit shall always satisfy "+output+" <= 100")
	if input != "" {
		example(output+" answers to "+input, fmt.Sprintf("when %s > 0, the unit shall within 3 steps satisfy %s != 0", input, output))
	}
	return s
}

func firstNumber(lists ...[]cfront.Signal) string {
	for _, s := range slices.Concat(lists...) {
		if !s.Whole && !strings.HasPrefix(s.Remark, "never") {
			return s.Name
		}
	}
	return ""
}

func (p *Project) signals() sheet {
	s := sheet{"Signals", []float64{50, 12, 24, 14, 40, 36}, [][]string{{"Name", "Role", "C type", "Range", "Place", "Remark"}}}
	for _, signal := range p.Signals {
		place := ir.Span{File: signal.At.File, Line: signal.At.Line}
		s.rows = append(s.rows, []string{signal.Name, signal.Role.String(), signal.Type, signal.Range, place.String(), signal.Remark})
	}
	return s
}

func (s sheet) addTo(book *excelize.File) error {
	const textFormat = 49 // so that what is typed later stays text too
	_, errSheet := book.NewSheet(s.name)
	body, errBody := book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"}})
	head, errHead := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	err := errors.Join(errSheet, errBody, errHead)
	for i, width := range s.widths {
		column := string(rune('A' + i))
		err = errors.Join(err, book.SetColWidth(s.name, column, column, width), book.SetColStyle(s.name, column, body))
	}
	for i, row := range s.rows {
		err = errors.Join(err, book.SetSheetRow(s.name, fmt.Sprint("A", i+1), &row))
	}
	return errors.Join(err, book.SetRowStyle(s.name, 1, 1, head),
		book.SetPanes(s.name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
}
