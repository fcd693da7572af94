package testgen

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/vigil-c/vigil/ir"
)

// RandomTrace returns stimuli within the ranges of the system, with which to
// compare the model and the compiled C.
func RandomTrace(sys *ir.System, steps int, seed uint64) ir.Trace {
	r := rand.New(rand.NewPCG(seed, 2))
	all := func(choices []ir.Choice) (values []uint64) {
		for _, c := range choices {
			values = append(values, draw(r, c.Var))
		}
		return values
	}
	trace, inputs := ir.Trace{Params: all(sys.Params)}, all(sys.Inputs)
	for steps > 0 {
		held := min(1+r.IntN(1<<r.IntN(6)), steps)
		trace.Hold(inputs, held)
		steps, inputs = steps-held, slices.Clone(inputs)
		for i, input := range sys.Inputs {
			if r.IntN(3) == 0 {
				inputs[i] = draw(r, input.Var)
			}
		}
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
