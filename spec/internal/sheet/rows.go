package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/vigil-c/vigil/ir"
)

// section is a table of requirements while its rows are read.
type section struct {
	*table
	*importer
	header header
	named  int         // the columns up to the last that has a header
	widths map[int]int // how many rows have each number of cells
	open   *entry      // the requirement in the row above
}

// entry is a row, and what joining needs to know of its table.
type entry struct {
	Row
	from               *table
	hasText, hasFormal bool // its table has such a column
}

var (
	errorValue = regexp.MustCompile(`(?m)^(#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!|BEZUG!|NV|WERT!|ZAHL!)|Err:5\d\d)$`)
	binding    = regexp.MustCompile(`(?i)\b(shall|must|muss|müssen|soll|darf)\b`)

	otherTypes = strings.Fields("heading headline header title chapter section folder information info meta comment note " +
		"überschrift titel kapitel abschnitt kommentar hinweis")
)

// readRows accounts for each row of a table whose header is at the index.
func (im *importer) readRows(t *table, index int) error {
	if len(t.records[index+1:]) > maxRows {
		return tooManyRows(t.span())
	}
	s := section{table: t, importer: im, widths: map[int]int{}}
	for _, r := range t.records[:index] {
		s.skip(r, "above the header")
	}
	for _, r := range t.records[index+1:] {
		s.widths[len(r.cells)]++
	}
	before := len(im.entries)
	for i := index; i < len(t.records); i++ {
		r := t.records[i]
		if i > index && !s.isHeader(r) {
			first := i
			for i+1 < len(t.records) && t.records[i+1].continues(s.header.column[idColumn]) {
				i++
			}
			s.read(s.stack(t.records[first : i+1]))
			continue
		}
		if i > index {
			s.skip(r, "another header")
		}
		s.header, s.open = im.words.readHeader(r), nil
		for s.named = len(r.cells); r.cells[s.named-1].text == ""; {
			s.named--
		}
		for role := range roles {
			im.mapped[role] = im.mapped[role] || s.header.has(role) && s.header.rank[role] == chosenRank
		}
		// The upper row of a header on two levels may name a group twice.
		if i+1 == len(t.records) || !s.isHeader(t.records[i+1]) {
			if err := s.header.check(t); err != nil {
				return err
			}
		}
	}
	s.review(im.entries[before:])
	return nil
}

// isHeader reports whether a row starts a further table, or a further page.
func (s *section) isHeader(r record) bool {
	return s.words.meanings(r.cell(s.header.column[idColumn]).text) != nil && s.words.readHeader(r).complete()
}

func (s *section) skip(r record, reason string) {
	s.Skipped = append(s.Skipped, Skipped{s.at(r, r.first()), r.String(), reason})
}

// stack makes one row of those that share a merged ID, with a line for each.
func (s *section) stack(records []record) record {
	top := records[0]
	if len(records) == 1 {
		return top
	}
	top.cells = append(slices.Clone(top.cells), make([]cell, max(0, len(s.header.cells)-len(top.cells)))...)
	for _, column := range s.header.column {
		if column < 0 {
			continue
		}
		var texts, struck []string
		c := &top.cells[column]
		for i, r := range records {
			if part := r.cell(column); i == 0 || !part.continued {
				c.uncalculated = c.uncalculated || part.uncalculated
				texts, struck = append(texts, part.text), append(struck, part.struck)
			}
		}
		if column == s.header.column[asilColumn] {
			texts = slices.Compact(texts)
		}
		if c.text, c.struck = lines(texts), ""; c.text == "" {
			c.struck = lines(struck)
		}
	}
	return top
}

func lines(texts []string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

func (s *section) read(r record) {
	column := s.header.column
	id, text, formal := r.cell(column[idColumn]), r.cell(column[textColumn]), r.cell(column[formalColumn])
	row := Row{
		ID: oneLine(id.text), Text: text.text, Formal: formal.text, ASIL: oneLine(r.cell(column[asilColumn]).text),
		At: s.at(r, column[idColumn]), Problem: cmp.Or(r.fault, s.shifted(r), s.faultyCell(r)),
	}
	if s.header.has(formalColumn) {
		row.FormalAt = s.at(r, column[formalColumn])
	}
	above := s.open
	s.open = nil
	switch {
	case id.struck != "" || text.text+formal.text == "" && text.struck+formal.struck != "":
		s.skip(r, "struck through")
		s.warn(ir.Errorf(row.At, "%s is struck through, and left out", cmp.Or(id.struck, row.ID, "this row")))
		return
	case row.Problem != nil:
	case s.separator != 0 && above != nil && above.Formal != "" && len(r.cells) == 1 && continuation.MatchString(r.cells[0].text):
		above.Problem = cmp.Or(above.Problem, ir.Errorf(s.at(r, 0), "this line reads like the rest of the sentence above").
			WithHint("put a cell that holds a line break in double quotes"))
		s.skip(r, "the rest of the row above")
		return
	case row.Formal != "" && row.ID == "":
		row.Problem = ir.Errorf(row.At, "this row has formal text and no ID").WithHint("give it an ID, or merge its ID cell with the one above")
	case row.Formal == "":
		if reason := s.noRequirement(r); reason != "" {
			s.skip(r, reason)
			if row.ID == "" && binding.MatchString(row.Text) {
				s.warn(ir.Errorf(row.At, "this row reads like a requirement, but has no ID and is left out").WithHint("give it an ID"))
			}
			return
		}
	}
	if formal.struck != "" {
		s.warn(ir.Errorf(row.FormalAt, "the formal text of %s is struck through, and left out", row.ID))
	} else if text.struck != "" {
		s.warn(ir.Errorf(row.At, "the text of %s is struck through, but its formal text is not and still counts", row.ID))
	}
	s.open = &entry{Row: row, from: s.table, hasText: s.header.has(textColumn), hasFormal: s.header.has(formalColumn)}
	s.entries = append(s.entries, s.open)
}

// noRequirement says why a row with no formal text is none, or returns "".
func (s *section) noRequirement(r record) string {
	column := s.header.column
	id, kind := r.cell(column[idColumn]), r.cell(column[typeColumn]).text
	alone := r.String() == id.text
	switch {
	case id.text == "":
		return "no ID"
	case slices.Contains(otherTypes, fold(kind)):
		return "of type " + kind
	case r.cell(column[textColumn]).text == "" && r.cell(column[headingColumn]).text != "":
		return "a heading"
	case alone && (id.wide || strings.ContainsAny(id.text, " \n") || !strings.ContainsFunc(id.text, unicode.IsDigit)):
		return "a heading"
	}
	return ""
}

// faultyCell returns the first cell that counts and has no proper value.
func (s *section) faultyCell(r record) *ir.Error {
	for _, column := range s.header.column[:asilColumn+1] {
		switch c := r.cell(column); {
		case c.uncalculated:
			return ir.Errorf(s.at(r, column), "this formula has no stored value").WithHint("open the workbook in a spreadsheet and save it")
		case strings.ContainsAny(c.text, "#:") && errorValue.MatchString(c.text):
			return ir.Errorf(s.at(r, column), "this cell holds the error %s", errorValue.FindString(c.text)).WithHint("mend its formula")
		}
	}
	return nil
}

// review warns of a table that yields less than its author may expect.
func (s *section) review(entries []*entry) {
	h := s.header
	switch near := h.nearFormal(); {
	case len(entries) == 0:
		s.warn(ir.Errorf(s.at(h.record, h.column[idColumn]), "there are no requirements below this header"))
	case h.has(formalColumn):
	case near >= 0:
		s.warn(ir.Errorf(s.at(h.record, near), "the column %q is not read", h.cell(near).text).
			WithHint("if it holds the formal text, name it Formal or set `columns: {formal: HEADER}` in the project file"))
	case !slices.ContainsFunc(entries, func(e *entry) bool { return !sentence.MatchString(e.Text) }):
		s.warn(ir.Errorf(s.at(h.record, h.column[textColumn]), "this column is read as prose, though it seems to hold formal text").
			WithHint("name it Formal, or set `columns: {formal: HEADER}` in the project file"))
	}
}
