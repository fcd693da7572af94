package machine

import (
	"bytes"
	_ "embed"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"text/template"
)

// style names the template that spells the step function.
type style string

var styles = [...]style{"switch", "table", "flags"}

//go:embed unit.c.tmpl
var templates string

const projectFile = `sources: [unit.c]
step: unit_step
inputs:
  in: 0..%d
outputs: [mode]
requirements: [requirements.csv]
`

// Write makes dir a project with an expected.csv. The IDs of its rows begin with prefix.
func (m *Machine) Write(dir, prefix string) error {
	requirements, expected := [][]string{{"ID", "Formal"}}, [][]string{{"ID", "Verdict", "Shortest", "Basis"}}
	for i, r := range m.rows {
		id, shortest := fmt.Sprint(prefix, i+1), ""
		if r.shortest > 0 {
			shortest = strconv.Itoa(r.shortest)
		}
		requirements = append(requirements, []string{id, r.formal})
		expected = append(expected, []string{id, r.verdict.String(), shortest, r.basis})
	}
	var source, sheet, answers bytes.Buffer
	if err := errors.Join(
		template.Must(template.New("").Parse(templates)).ExecuteTemplate(&source, string(m.style), m.view()),
		csv.NewWriter(&sheet).WriteAll(requirements), csv.NewWriter(&answers).WriteAll(expected), os.MkdirAll(dir, 0o777),
	); err != nil {
		return err
	}
	write := func(name string, text []byte) error { return os.WriteFile(filepath.Join(dir, name), text, 0o666) }
	return errors.Join(
		write("unit.c", source.Bytes()), write("vigil.yaml", fmt.Appendf(nil, projectFile, inputMax)),
		write("requirements.csv", sheet.Bytes()), write("expected.csv", answers.Bytes()),
	)
}

// view is what the templates see.
type view struct {
	Start  int
	Edges  []edge
	States [][]edge // the edges by the code of their state
	Flags  *decision
}

// decision tests one flag of the state's code, or has come to the edges of a state.
type decision struct {
	Indent     string
	Flag       int
	Set, Clear *decision
	Edges      []edge
}

func (m *Machine) view() view {
	v := view{Start: m.forward[0].From, Edges: m.edges, States: make([][]edge, len(m.forward)+len(m.dead))}
	for _, e := range m.edges {
		v.States[e.From] = append(v.States[e.From], e)
	}
	v.Flags = decide(v.States, maxStates/2, "    ")
	return v
}

func decide(states [][]edge, flag int, indent string) *decision {
	switch {
	case len(states) == 1:
		return &decision{Indent: indent, Edges: states[0]}
	case len(states) <= flag:
		return decide(states, flag/2, indent)
	}
	deeper := indent + "    "
	return &decision{Indent: indent, Flag: flag, Set: decide(states[flag:], flag/2, deeper), Clear: decide(states[:flag], flag/2, deeper)}
}
