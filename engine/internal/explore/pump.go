package explore

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// pump repeats the latest stimuli of the run that holds a register's record, for
// as long as each round pushes that register further: what aged a fault by one
// cycle may age it by forty. It returns about the work that took.
func (e *explorer) pump() work.Units {
	const maxRounds, maxHolds = 1 << 12, 1 << 15
	from, r, rising := e.archive.record(e.draw.Rand)
	if from == nil {
		return e.stepCost()
	}
	round := from.path.tail(1 + e.draw.IntN(1<<e.draw.IntN(5)))
	w, t := &e.walkers[0], r.In(e.sys).Type
	w.begin(from.path, e.sys)
	e.leaper.Restore(from.Regs)
	holds, regs := 0, from.Regs
	cost := func() work.Units { return work.Units(holds+1) * 2 * e.stepCost() }
	for rounds := range maxRounds {
		before := model.Number(t, regs[r])
		for _, s := range round {
			w.inputs, w.changed = append(w.inputs[:0], s.Inputs...), true
			for end := w.steps + s.Steps; w.steps < end; holds++ {
				steps, kept := e.leaper.Hold(w.inputs, end-w.steps)
				regs = e.held(w, steps, kept, rounds > 0 && w.steps+steps == end)
				if regs == nil || holds > min(maxHolds, 256<<min(rounds, 8)) || len(e.open) == 0 || e.meter.Stopped() {
					return cost()
				}
			}
		}
		if after := model.Number(t, regs[r]); after == before || after > before != rising {
			break
		}
	}
	return cost()
}

// tail returns the last stretches of a run, at most so many.
func (p *path) tail(count int) (stretches []ir.Stretch) {
	for ; p != nil && len(stretches) < count; p = p.parent {
		stretches = slices.Concat(p.stretches, stretches)
	}
	return stretches[max(0, len(stretches)-count):]
}
