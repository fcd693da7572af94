package testgen

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/vigil-c/vigil/ir"
)

// RandomTrace returns stimuli within the ranges of the system, with which to
// compare the model and the compiled C. It steers round run-time errors, and ends
// early only where it finds no way.
func RandomTrace(ctx context.Context, sys *ir.System, steps int, seed uint64) ir.Trace {
	const attempts = 64
	r, sim := rand.New(rand.NewPCG(seed, 2)), ir.NewSimulator(sys)
	// redraw changes one value in so many; to get past an error some become quiet.
	redraw := func(choices []ir.Choice, values []uint64, odds, attempt int) []uint64 {
		values = slices.Clone(values)
		for i, c := range choices {
			if r.IntN(odds) == 0 {
				if values[i] = draw(r, c.Var); r.IntN(attempts) < attempt {
					values[i] = c.Quiet()
				}
			}
		}
		return values
	}
	var trace ir.Trace
	var inputs []uint64
	for attempt, held := 0, 0; steps > 0 && attempt <= attempts && ctx.Err() == nil; {
		if len(trace.Stretches) == 0 {
			trace.Params = redraw(sys.Params, make([]uint64, len(sys.Params)), 1, attempt)
			inputs = redraw(sys.Inputs, make([]uint64, len(sys.Inputs)), 1, attempt)
			sim.Reset(trace.Params)
		} else if held <= 0 || attempt > 0 {
			inputs, held = redraw(sys.Inputs, inputs, max(3-attempt, 1), attempt), 1+r.IntN(1<<r.IntN(6))
		}
		before := sim.Save()
		if sim.Step(inputs); sim.Value(sys.Halt) != 0 {
			sim.Restore(before)
			attempt++
			continue
		}
		trace.Hold(inputs, 1)
		steps, held, attempt = steps-1, held-1, 0
	}
	return trace
}

// draw returns a value of any order of magnitude, or one spread evenly over the range.
func draw(r *rand.Rand, v ir.Var) uint64 {
	t, sign := v.Type, 1-2*int64(r.IntN(2))
	value := uint64(sign*int64(r.Uint64()&ir.Mask(r.IntN(t.Width+1)))) & ir.Mask(t.Width)
	if t.Kind == ir.Float {
		x := math.Ldexp(r.NormFloat64(), r.IntN(16)-4)
		if share := r.Float64(); v.Range != nil && r.IntN(2) == 0 {
			x = ir.FloatValue(v.Range.Min, t.Width)*(1-share) + ir.FloatValue(v.Range.Max, t.Width)*share
		}
		value = ir.FloatBits(x, t.Width)
	}
	if v.Allows(value) {
		return value
	}
	lo, hi := v.Ranks()
	return t.Unrank(lo + r.Uint64N(hi-lo+1))
}
