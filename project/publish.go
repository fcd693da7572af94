package project

import (
	"errors"
	"fmt"
	"io"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/vigil-c/vigil/ir"
	"github.com/vigil-c/vigil/report"
)

// publish writes the vectors, then the record that names them, and last removes
// the vectors that only the record before it named.
func (j *judgement) publish(tests []*test, withTests bool) (*report.Results, error) {
	j.weighDoubts(tests)
	tests = slices.DeleteFunc(tests, func(t *test) bool { return t.void })
	results := j.record(withTests)
	err := errors.Join(j.publishRows(results), j.publishChecks(results), j.publishTests(results, tests))
	if err != nil {
		return nil, err
	}
	results.Seconds = seconds(time.Since(j.clock.began).Seconds())
	earlier, unreadable := readResults(j.out.Path(resultsFile))
	if err := errors.Join(j.out.Write(resultsFile, results.WriteJSON), j.out.Write(reportFile, results.WriteHTML)); err != nil {
		return nil, err
	}
	if unreadable == nil {
		for _, vector := range vectorsOf(earlier) {
			if dir := path.Dir(vector); dir == "vectors" || dir == "tests" {
				err = errors.Join(err, j.out.Discard(vector))
			}
		}
	}
	return results, err
}

func vectorsOf(results *report.Results) (vectors []string) {
	for _, r := range results.Requirements {
		vectors = append(vectors, r.Vector)
	}
	for _, c := range results.Checks {
		vectors = append(vectors, c.Vector)
	}
	for _, t := range results.Tests {
		vectors = append(vectors, t.Vector)
	}
	return vectors
}

func (j *judgement) writeVector(name string, w *witness) error {
	return j.out.Write(name, func(file io.Writer) error { return w.recording.WriteVector(file, j.file.Period, j.columns) })
}

func (j *judgement) publishRows(results *report.Results) (err error) {
	dependencies := j.dependencies()
	for _, r := range j.rows {
		outcome, w := j.rowOutcome(r)
		if w != nil {
			outcome.Vector, outcome.Diagram = j.out.Name("vectors", r.ID, ".csv"), j.diagram(w.recording, r.observer)
			err = errors.Join(err, j.writeVector(outcome.Vector, w))
		}
		entry := report.Requirement{ID: r.ID, Text: r.Text, Formal: r.Formal, ASIL: r.ASIL, Place: report.Place(r.At), Outcome: outcome}
		if outcome.Verdict == report.Proved || outcome.Verdict == report.Vacuous {
			entry.DependsOn = dependencies
		}
		results.Requirements = append(results.Requirements, entry)
	}
	return err
}

func (j *judgement) publishChecks(results *report.Results) (err error) {
	if len(j.options.Only) > 0 {
		return nil
	}
	for _, g := range j.model.checks {
		goal := j.model.Goals[g]
		outcome, w := j.checkOutcome(g)
		if w != nil {
			outcome.Reason = strings.Trim(goal.Note+"; "+outcome.Reason, "; ")
			name := fmt.Sprintf("%s-%s-%d", goal.Check, path.Base(goal.Span.File), goal.Span.Line)
			outcome.Vector, outcome.Diagram = j.out.Name("vectors", name, ".csv"), j.diagram(w.recording, nil)
			err = errors.Join(err, j.writeVector(outcome.Vector, w))
		}
		results.Checks = append(results.Checks, report.Check{
			Kind: goal.Check, File: goal.Span.File, Line: goal.Span.Line, Column: goal.Span.Column, Outcome: outcome,
		})
	}
	return err
}

// publishTests writes each different run once, for all the rows that it serves.
func (j *judgement) publishTests(results *report.Results, tests []*test) (err error) {
	var traces []ir.Trace
	for _, t := range tests {
		i := slices.IndexFunc(traces, func(trace ir.Trace) bool { return reflect.DeepEqual(trace, t.recording.Trace) })
		if i < 0 {
			i, traces = len(traces), append(traces, t.recording.Trace)
			name := j.out.Name("tests", fmt.Sprintf("%03d", i+1), ".csv")
			results.Tests = append(results.Tests, report.Test{Vector: name, Steps: t.recording.Trace.Len(), Replayed: t.replay == nil})
			err = errors.Join(err, j.writeVector(name, t.witness))
		}
		results.Tests[i].Requirements = slices.Compact(append(results.Tests[i].Requirements, t.row.ID))
	}
	return err
}
