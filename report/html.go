package report

import (
	"html/template"
	"io"
)

// WriteHTML writes report.html: one file that needs nothing else.
func (r *Results) WriteHTML(w io.Writer) error {
	page, err := template.New("report").Parse(`<!doctype html><ul>{{range .Requirements}}<li>{{.ID}} {{.Verdict}}{{end}}</ul>`)
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}
