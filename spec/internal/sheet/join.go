package sheet

import (
	"cmp"
	"slices"

	"github.com/vigil-c/vigil/ir"
)

// maxHints bounds the searches for a near ID, each of which reads all the IDs.
const maxHints = 20

// join makes one row of an ID's prose and formal text from two tables. Any
// other row that repeats an ID is a duplicate.
func (im *importer) join() {
	first := map[string]int{} // in Rows, by ID
	var sources [][]*entry    // of each row
	for _, e := range im.entries {
		i, seen := first[e.ID]
		if !seen || e.ID == "" {
			first[e.ID] = len(im.Rows)
		} else if clash := slices.IndexFunc(sources[i], e.clashes); clash >= 0 {
			e.Problem = cmp.Or(e.Problem, ir.Errorf(e.At, "duplicate ID %s, which is also at %s", e.ID, sources[i][clash].At).
				WithHint("give each requirement an ID of its own"))
		} else {
			im.Rows[i] = im.merge(im.Rows[i], e)
			sources[i] = append(sources[i], e)
			continue
		}
		im.Rows, sources = append(im.Rows, e.Row), append(sources, []*entry{e})
	}
	im.warnOfOrphans(sources)
}

// clashes reports whether two rows with one ID cannot be halves of one requirement.
func (e *entry) clashes(other *entry) bool {
	switch {
	case e.from == other.from, e.Formal != "" && other.Formal != "", !e.hasFormal && !other.hasFormal:
		return true
	default:
		return e.hasFormal && other.hasFormal && differ(e.Text, other.Text)
	}
}

func differ(a, b string) bool { return a != "" && b != "" && oneLine(a) != oneLine(b) }

func (im *importer) merge(row Row, e *entry) Row {
	prose, formal := row, e.Row
	if row.Formal != "" || !e.hasFormal {
		prose, formal = formal, prose
	}
	if formal.Formal != "" && differ(prose.Text, formal.Text) {
		im.warn(ir.Errorf(formal.FormalAt, "the formal text of %s may be stale: the prose beside it is not that at %s", row.ID, prose.At).
			WithHint("check it against the new prose, then copy that over"))
	}
	prose.Formal, prose.FormalAt = formal.Formal, formal.FormalAt
	prose.Text, prose.ASIL = cmp.Or(prose.Text, formal.Text), cmp.Or(prose.ASIL, formal.ASIL)
	prose.Problem = cmp.Or(prose.Problem, formal.Problem)
	return prose
}

// warnOfOrphans finds formal text that is meant to join prose, and joins none.
func (im *importer) warnOfOrphans(sources [][]*entry) {
	if !slices.ContainsFunc(im.entries, func(e *entry) bool { return e.hasText }) {
		return
	}
	var informal []string
	for _, row := range im.Rows {
		if row.Formal == "" {
			informal = append(informal, row.ID)
		}
	}
	hints := 0
	for _, from := range sources {
		if e := from[0]; len(from) == 1 && !e.hasText && e.Problem == nil {
			warning := ir.Errorf(e.At, "no row of prose has the ID %s", e.ID)
			if hints++; hints <= maxHints {
				warning.Hint = ir.Suggest(e.ID, informal)
			}
			im.warn(warning)
		}
	}
}
