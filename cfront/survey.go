package cfront

import (
	"context"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/names"
	"github.com/vigil-c/vigil/cfront/internal/survey"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// Proposal is a guess at how a unit is meant to be called.
type Proposal struct {
	Step, Init             string // Init may be empty
	OtherSteps, OtherInits []string
	Lengths                map[string]int // of the parameters that are used as arrays
	Signals                []Signal       // by their roles
	Stubs                  []string       // the functions with no body that init or step reaches
	Doubts                 []*ir.Error
}

// Signal is a number or an array of a unit, with its C type and a range as a
// project file spells it.
type Signal = survey.Signal

// Role is what a [Signal] is to the step function.
type Role = survey.Role

// The roles.
const (
	InputRole       = survey.Input
	CalibrationRole = survey.Calibration
	OutputRole      = survey.Output
	StateRole       = survey.State
	FromStubRole    = survey.FromStub
	ToStubRole      = survey.ToStub
)

const guessedLength = 8 // the bytes of a CAN frame

// Propose reads the sources and guesses the roles of their variables. It also
// guesses the step function if cfg names none, and the init function if cfg names
// none and one is wanted.
func Propose(ctx context.Context, cfg Config, wantInit bool) (*Proposal, error) {
	u, err := link(ctx, cfg)
	if err != nil {
		return nil, err
	}
	graph := survey.NewGraph(u.program)
	p := &Proposal{Step: cfg.Step, Init: cfg.Init, Lengths: map[string]int{}}
	harness, err := p.chooseEntries(u.program, graph, wantInit)
	if err != nil {
		return nil, err
	}
	table := names.NewTable(u.program, harness, u.files)
	spellings := map[string]survey.Spellings{}
	for _, file := range u.files {
		ast, err := u.parser.File(ctx, file.Name)
		if err != nil {
			return nil, err
		}
		spellings[file.Name] = survey.Spell(ast)
	}
	found := survey.Examine(survey.Unit{Program: u.program, Harness: harness, Graph: graph, Spellings: spellings, StubOf: table.StubOf})
	p.Stubs, p.Doubts = found.Stubs, append(p.Doubts, found.Doubts...)
	p.Signals = slices.DeleteFunc(found.Signals, func(signal Signal) bool {
		_, err := table.Lookup(signal.Name)
		return err != nil
	})
	return p, nil
}

func (p *Proposal) chooseEntries(program *tree.Program, graph *survey.Graph, wantInit bool) (*tree.Harness, error) {
	steps := graph.Steps()
	if len(steps) == 0 {
		return nil, ir.Errorf(ir.Span{}, "the sources define no function").WithHint("name the .c files that hold the code")
	}
	if p.Step == "" {
		p.Step = entryName(steps[0])
	}
	wire := func(init string) (*tree.Harness, []*ir.Error, error) {
		return names.NewHarness(program, names.Entry{Name: init}, names.Entry{Name: p.Step}, p.Lengths)
	}
	harness, _, err := wire(p.Init)
	if err != nil {
		return nil, err
	}
	step := harness.Step.Function
	for _, fn := range steps {
		if fn != step {
			p.OtherSteps = append(p.OtherSteps, entryName(fn))
		}
	}
	for _, fn := range graph.Inits(step) {
		switch with, _, err := wire(fn.Name); {
		case err == nil && wantInit && p.Init == "":
			p.Init, harness = fn.Name, with
		case err == nil && fn.Name != p.Init:
			p.OtherInits = append(p.OtherInits, fn.Name)
		}
	}
	for _, o := range survey.Indexed(harness) {
		p.Lengths[o.Name] = guessedLength
		p.Doubts = append(p.Doubts, ir.Errorf(o.At, "%s is used as an array, and its length of %d is a guess", o.Name, guessedLength).WithHint("correct it under `lengths`"))
	}
	harness, doubts, err := wire(p.Init)
	p.Doubts = append(p.Doubts, doubts...)
	return harness, err
}

func entryName(fn *tree.Function) string {
	if fn.Static {
		return fn.File + "::" + fn.Name
	}
	return fn.Name
}
