// Package starter writes the first project file and workbook of a unit.
package starter

import (
	"slices"

	"github.com/vigil-c/vigil/cfront"
)

// The names of the files.
const (
	ProjectFile = "vigil.yaml"
	Workbook    = "requirements.xlsx"
)

// Project is all that the files say.
type Project struct {
	*cfront.Proposal
	Sources, Include []string // relative to the project file
	Define           map[string]string
	Target           string
}

// With returns the signals of a role.
func (p *Project) With(role cfront.Role) []cfront.Signal {
	return slices.DeleteFunc(slices.Clone(p.Signals), func(s cfront.Signal) bool { return s.Role != role })
}

// Outputs returns what vectors record: the outputs and what stubs are given, or
// else the state, if there is little.
func (p *Project) Outputs() []cfront.Signal {
	const littleState = 32
	outputs := p.With(cfront.OutputRole)
	if len(outputs) > 0 {
		return outputs
	}
	if state := p.With(cfront.StateRole); len(state) <= littleState {
		outputs = state
	}
	return append(p.With(cfront.ToStubRole), outputs...)
}
