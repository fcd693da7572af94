package invariant

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/blast"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/unroll"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// moves simulates a few steps on from some of the samples.
func (m *miner) moves(samples [][]uint64) (moves []move) {
	const steps = 3
	sys, starts := m.Slice.Sys, min(len(samples), 200<<(2*m.Effort.level()))
	inputs := model.Quiet(sys.Inputs)
	for i := range starts {
		before := samples[i*len(samples)/starts]
		m.leaper.Restore(before)
		for range steps {
			if m.draw.IntN(2) == 0 {
				m.draw.Mutate(inputs, m.inputs)
			}
			if !m.leaper.Step(inputs) {
				break
			}
			after := m.leaper.Save()
			moves, before = append(moves, move{numbersOf(sys, m.Slice.Regs, before), numbersOf(sys, m.Slice.Regs, after)}), after
		}
	}
	m.meter.Spend(work.Units(starts * steps * (10*m.leaper.Size() + 2000)))
	return moves
}

// slowMoves asks the solver for the least step that each integrator can take while
// the nearest counter runs. Simulation comes only close to it.
func (m *miner) slowMoves(simulated []move) (moves []move) {
	sys := m.Slice.Sys
	regs := slices.DeleteFunc(slices.Clone(m.Slice.Regs), func(r model.Reg) bool { return !m.Marks.Counts[r] || r.In(sys).Type.Kind == ir.Float })
	regs = regs[:min(len(regs), m.Effort.related())]
	clocks := findClocks(sys, m.Marks, regs, simulated)
	for _, r := range regs {
		if len(clocks) == 0 || len(m.Marks.Rates[r]) > 0 {
			continue
		}
		for _, rate := range clocks[0].slowest(r, simulated) {
			slow := move{make([]int64, model.Regs(sys)), make([]int64, model.Regs(sys))}
			slow.after[clocks[0].Combination[0].X], slow.after[r] = clocks[0].rate, m.leastStep(clocks[0], r, rate)
			moves = append(moves, slow)
		}
	}
	return moves
}

// leastStep bisects from a step that the register is seen to take beside a counter.
func (m *miner) leastStep(counter clock, r model.Reg, seen int64) int64 {
	u := unroll.New(m.meter, m.Slice, unroll.Anywhere, m.NewSolver()).Defer()
	b := blast.Blaster{Circuit: u.Circuit}
	// advance asserts that a register goes the way of a rate, without wrapping, and returns how far.
	advance := func(r model.Reg, rate int64) blast.Word {
		low, high := u.Register(r, 0), u.Register(r, 1)
		if rate < 0 {
			low, high = high, low
		}
		u.Assert(b.Less(low, high, r.In(m.Slice.Sys).Type.Kind == ir.Signed))
		return b.Sub(high, low)
	}
	ticks, step := advance(counter.Combination[0].X, counter.rate), advance(r, seen)
	u.Assert(b.Equal(ticks, blast.Const(max(counter.rate, -counter.rate), len(ticks))))
	impossible, least := int64(0), max(seen, -seen)
	for least-impossible > 1 {
		middle := (impossible + least) / 2
		if u.SolveWithin(m.meter, m.budget, u.Alive(1), b.Less(blast.Const(middle, len(step)), step, false).Not()) == sat.Sat {
			least = middle
		} else {
			impossible = middle
		}
	}
	if seen < 0 {
		return -least
	}
	return least
}
