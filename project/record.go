package project

import (
	"slices"
	"time"

	"github.com/vigil-c/vigil/ir"
	"github.com/vigil-c/vigil/observer"
	"github.com/vigil-c/vigil/report"
	"github.com/vigil-c/vigil/testgen"
)

// record returns the results without their verdicts.
func (j *judgement) record(withTests bool) *report.Results {
	file, options := j.file, j.options
	results := &report.Results{
		ToolVersion: Version(), Command: map[bool]string{false: "verify", true: "run"}[withTests],
		Unit: report.Unit{
			Project: file.File, Step: file.Step.Value, Init: file.Init.Value, Sources: values(file.Sources),
			PeriodMS: float64(file.Period) / float64(time.Millisecond),
		},
		Basis:   j.basis(),
		Options: report.Options{Seed: options.Seed, Jobs: options.Jobs, TimeoutSeconds: options.Timeout.Seconds(), Only: options.Only},
		Stopped: j.stopped, Faults: j.faults,
	}
	for _, warning := range j.allWarnings() {
		results.Warnings = append(results.Warnings, warning.Error())
	}
	if absent := j.replayer.absent; absent != nil && !options.NoReplay {
		results.Warnings = append(results.Warnings, "vectors are replayed on the model only: "+absent.Error())
	}
	for _, s := range j.skipped {
		results.Skipped = append(results.Skipped, report.SkippedRow{Place: report.Place(s.At), Text: s.Text, Reason: s.Reason})
	}
	return results
}

func (j *judgement) basis() report.Basis {
	basis := report.Basis{Assumptions: values(j.file.Assume)}
	describe := func(vars []ir.Var) (list []report.Variable) {
		for _, v := range vars {
			variable := report.Variable{Name: v.Name, Type: v.Type.String()}
			if v.Range != nil {
				variable.Min, variable.Max = v.Type.Format(v.Range.Min), v.Type.Format(v.Range.Max)
			}
			if slices.Contains(j.frozen, v.Name) {
				basis.Frozen = append(basis.Frozen, report.Frozen{Name: v.Name, Value: variable.Min})
			} else {
				list = append(list, variable)
			}
		}
		return list
	}
	inputs, calibrations := describe(j.inputs), describe(j.calibrations)
	basis.Inputs, basis.Calibrations = inputs, calibrations
	if r := j.replayer; r.absent != nil {
		basis.Replay.ModelOnly = r.absent.Error()
	} else {
		basis.Replay = report.Replay{Compiler: r.version, Flags: r.compiler.Flags()}
	}
	return basis
}

// diagram draws a run: what the observer reads first, if there is one, then the
// other inputs and outputs, and the observer's own signals.
func (p *project) diagram(run *testgen.Recording, o *observer.Observer) *report.Diagram {
	var names []string
	if o != nil {
		for _, input := range o.System.Inputs {
			names = append(names, input.Name)
		}
	}
	for _, w := range slices.Concat(run.Inputs, run.Params) {
		names = append(names, w.Name)
	}
	d, chosen, drawn := &report.Diagram{Steps: run.Trace.Len()}, p.chosen(), map[string]bool{}
	for _, name := range append(names, p.outputs...) {
		if !drawn[name] {
			drawn[name] = true
			symbol, _ := p.unit.Lookup(name)
			role := map[bool]report.Role{false: report.Output, true: report.Input}[chosen[name]]
			d.Signals = append(d.Signals, line(*run.Signal(name), role, symbol.Labels))
		}
	}
	if o != nil {
		for _, w := range run.Signals[len(run.Signals)-len(o.System.Signals):] {
			d.Signals = append(d.Signals, line(w, report.Observer, nil))
		}
	}
	return d.Trim()
}

func line(w testgen.Waveform, role report.Role, labels []ir.Label) report.Signal {
	signal := report.Signal{Name: w.Name, Role: role, Boolean: w.Type.Width == 1 && w.Type.Kind != ir.Signed}
	for _, change := range w.Changes {
		label := ""
		if i := slices.IndexFunc(labels, func(l ir.Label) bool { return l.Value == change.Value }); i >= 0 {
			label = labels[i].Name
		}
		signal.Record(change.Step, w.Type.Format(change.Value), label)
	}
	return signal
}
