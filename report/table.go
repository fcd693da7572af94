package report

import (
	"fmt"
	"io"
)

// TableOptions says how a table is laid out.
type TableOptions struct {
	Color bool   // use ANSI colours
	Width int    // in columns; 80 if not positive
	Dir   string // the folder of results.json, put before each vector's path
}

// WriteTable writes the verdicts for a terminal.
func (r *Results) WriteTable(w io.Writer, _ TableOptions) error {
	for _, row := range r.Requirements {
		if _, err := fmt.Fprintf(w, "%q %s\n", row.ID, row.Verdict); err != nil {
			return err
		}
	}
	return nil
}
