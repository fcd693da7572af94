package project

import (
	"context"
	"slices"
	"time"

	"github.com/vigil-c/vigil/ir"
)

// test is a run that triggers and fulfils a sentence of a requirement.
type test struct {
	*witness
	row *row
}

// generateTests looks for a test of each sentence of each requirement that holds.
func (j *judgement) generateTests() (tests []*test) {
	const patience = 10 * time.Second // an obligation may be one that is never met
	m := j.model
	var holding []*row
	var goals []int
	for _, r := range j.rows {
		if o := m.rows[r]; o != nil && j.results[o.violated].Status == ir.Unreachable &&
			j.first(o.faults, ir.Reached) < 0 && j.first(o.occasions, ir.Unreachable) < 0 {
			holding, goals = append(holding, r), append(goals, o.fulfilled...)
		}
	}
	ctx, cancel := context.WithTimeout(j.clock.tests, patience)
	defer cancel()
	found, done := map[int]*witness{}, 0
	j.decide(ctx, m.System, goals, func(g int, result ir.Result) []int {
		if done++; result.Status == ir.Reached {
			found[g] = j.startWitness(m, g, result)
		}
		j.options.progress(Progress{"generating tests", done, len(goals)})
		return nil
	})
	for _, r := range holding {
		for _, g := range m.rows[r].fulfilled {
			if found[g] != nil {
				tests = append(tests, &test{found[g], r})
			}
		}
		if slices.ContainsFunc(m.rows[r].fulfilled, func(g int) bool { return found[g] == nil }) {
			j.warnings = append(j.warnings, ir.Errorf(r.At, "no test was found that triggers and fulfils every sentence of %s", r.ID))
		}
	}
	return tests
}
