package interval

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/arbitrary"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

func (s set) holds(word uint64, width int) bool { return s.meet(between(word, word, width)) != none }

func TestIntegerOperatorsOnAllIntervals(t *testing.T) {
	for width := 1; width <= 4; width++ {
		operators := []operator{{ir.OpNot, width, width, 0, true}, {ir.OpZExt, 6, width, 0, true}, {ir.OpSExt, 6, width, 0, true}, {ir.OpConcat, 2 * width, width, 0, false}}
		for op := ir.OpAnd; op <= ir.OpSLt; op++ {
			o := operator{op, width, width, 0, false}
			if op.IsComparison() {
				o.width = 1
			}
			operators = append(operators, o, operator{op, o.width, width, 0, true})
		}
		for low := range width {
			operators = append(operators, operator{ir.OpExtract, min(2, width-low), width, uint64(low), true})
		}
		var spans []span
		for hi := range uint64(1) << width {
			for lo := range hi + 1 {
				spans = append(spans, span{lo, hi})
			}
		}
		for _, o := range operators {
			for _, x := range spans {
				for _, y := range spans {
					result := o.over(between(x.lo, x.hi, width), between(y.lo, y.hi, width))
					for a := x.lo; a <= x.hi; a++ {
						for b := y.lo; b <= y.hi; b++ {
							if (!o.same || x == y && a == b) && !result.holds(o.at(a, b), o.width) {
								t.Fatalf("%+v of %v and %v is %v, without the result for %d and %d", o, x, y, result, a, b)
							}
						}
					}
				}
			}
		}
	}
}

// word draws near the values at which operators change their ways.
func word(r *rand.Rand, width int, float bool) uint64 {
	w := (r.Uint64() >> r.IntN(64)) ^ -r.Uint64N(2) ^ r.Uint64N(2)<<(width-1)
	if sign := float64(1 - 2*r.IntN(2)); float && r.IntN(8) > 0 {
		edges := []float64{0, 0.5, 1, math.Inf(1), math.MaxFloat32, math.MaxFloat64, 1e-45, math.Ldexp(1, r.IntN(66)), r.Float64() * 300}
		w = ir.FloatBits(sign*edges[r.IntN(len(edges))], width) + r.Uint64N(3) - 1
	}
	return w & ir.Mask(width)
}

func TestWideOperatorsOnRandomIntervals(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500_000 {
		width := 32 << r.IntN(2)
		o := operator{ir.OpAnd + ir.Op(r.IntN(int(ir.OpSLt-ir.OpAnd)+1)), width, width, 0, r.IntN(8) == 0}
		if r.IntN(3) > 0 {
			o.op = ir.OpFAdd + ir.Op(r.IntN(int(ir.OpFToUnsigned-ir.OpFAdd)+1))
		}
		switch {
		case o.op.IsComparison():
			o.width = 1
		case o.op == ir.OpFSqrt || o.op == ir.OpFRound:
			o.imm, o.same = r.Uint64N(5), true
		case o.op >= ir.OpFToSigned:
			o.width, o.same = 8<<r.IntN(4), true
		case o.op >= ir.OpFConvert:
			o.width, o.same = 32<<r.IntN(2), true
		}
		var sets [2]set
		var members [2]uint64
		for i := range sets {
			members[i] = word(r, width, o.op.TakesFloats())
			sets[i] = between(members[i], members[i], width)
			for range r.IntN(4) {
				other := word(r, width, o.op.TakesFloats())
				sets[i] = sets[i].join(between(other, other, width))
			}
		}
		if o.same {
			sets[1], members[1] = sets[0], members[0]
		}
		if result := o.over(sets[0], sets[1]); !result.holds(o.at(members[0], members[1]), o.width) {
			t.Fatalf("%+v of %x is %x, without the result for %x", o, sets, result, members)
		}
	}
}

func TestExtendHoldsEveryValueUnderAnAssumption(t *testing.T) {
	exact, total := 0, 0
	for seed := range uint64(1500) {
		sys := arbitrary.System(seed)
		free := *sys
		free.Constraints, free.Halt = nil, ir.False
		state, given := sys.States[0], sys.Goals[0].Cond
		var leaves []ir.Choice
		for _, s := range sys.States {
			leaves = append(leaves, ir.Choice{Var: ir.Var{Type: s.Type}})
		}
		all := arbitrary.Valuations(append(leaves, sys.Params...))
		if len(all) > 512 {
			continue
		}
		sim, want := ir.NewSimulator(&free, state.Next, given), Range{Lo: math.MaxUint64}
		for _, regs := range all {
			for _, inputs := range arbitrary.Valuations(sys.Inputs) {
				if sim.Restore(regs); sim.Step(inputs) && sim.Value(given) == seed%2 {
					rank := state.Type.Rank(sim.Value(state.Next))
					want = Range{min(want.Lo, rank), max(want.Hi, rank)}
				}
			}
		}
		if want.Lo > want.Hi {
			continue
		}
		step := NewStep(work.NewMeter(nil), sys, state.Next, given)
		step.Enter(nil, nil)
		possible := step.Assume(given, seed%2 == 1)
		got := step.Extend(state.Next, state.Type, Range{Lo: math.MaxUint64}, 50)
		if !possible || !got.Holds(want.Lo) || !got.Holds(want.Hi) {
			t.Fatalf("seed %d: %v, %v, but the values are %v\n%s", seed, possible, got, want, sys)
		}
		if total++; got == want {
			exact++
		}
	}
	if total < 300 || exact < total*3/4 {
		t.Errorf("%d of %d ranges are exact", exact, total)
	}
}
