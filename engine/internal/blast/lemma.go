package blast

import (
	"math"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/interval"
	"github.com/vigil-c/vigil/ir"
)

// Application is a costly operator with a word that stands for its result. Its
// lemmas are true where that word is the result, and cost a few comparisons
// where the operator costs thousands of gates.
type Application struct {
	Op           ir.Op // float arithmetic, or a product, quotient or remainder of integers
	X, Y, Result Word
	Few          [2]bool // whether X and Y have so few values that each gets its own fences
}

func (a Application) typ() ir.Type {
	if a.Op.TakesFloats() {
		return ir.Type{Kind: ir.Float, Width: len(a.X)}
	} else if a.Op == ir.OpUDiv || a.Op == ir.OpURem {
		return ir.Type{Kind: ir.Unsigned, Width: len(a.X)}
	}
	return ir.Type{Kind: ir.Signed, Width: len(a.X)}
}

// Outline says where the result is zero or NaN, what its sign is, and how it is ordered
// with the operands.
func (b Blaster) Outline(a Application) circuit.Lit {
	if a.Op.TakesFloats() {
		return b.floatOutline(a)
	}
	x, y, r := a.X, a.Y, a.Result
	if a.Op == ir.OpMul {
		return b.Or(b.And(b.Any(x...), b.Any(y...)), b.Any(r...).Not())
	} else if a.typ().Kind == ir.Signed {
		x, y, r = b.magnitude(x), b.magnitude(y), b.magnitude(r)
	}
	holds := b.Less(x, r, false).Not()
	if a.Op == ir.OpURem || a.Op == ir.OpSRem {
		holds = b.And(holds, b.Less(r, y, false))
	}
	return b.Or(holds, b.Any(y...).Not())
}

func (b Blaster) floatOutline(a Application) circuit.Lit {
	x, y, r := a.X, a.Y, a.Result
	if a.Op == ir.OpFSub {
		y = negate(y)
	}
	p, q, one := b.unpack(x), b.unpack(y), Const(int64(ir.FloatBits(1, len(x))), len(x))
	implies := func(cond, then circuit.Lit) circuit.Lit { return b.Or(cond.Not(), then) }
	same := func(k, l circuit.Lit) circuit.Lit { return b.Xor(k, l).Not() }
	within := func(u, v Word) circuit.Lit { return b.Less(v[:len(v)-1], u[:len(u)-1], false).Not() } // |u| <= |v|
	// follows says that u is on the same side of v, in size, as s is of t.
	follows := func(u, v, s, t Word) circuit.Lit {
		return b.And(implies(within(s, t), within(u, v)), implies(within(t, s), within(v, u)))
	}
	opposed := b.Xor(p.sign, q.sign)
	var invalid, holds circuit.Lit
	switch a.Op {
	case ir.OpFAdd, ir.OpFSub:
		invalid = b.All(p.infinite, q.infinite, opposed)
		cancels := b.And(opposed, b.And(within(x, y), within(y, x)))
		larger := b.Choose(within(y, x), x, y)
		holds = b.All(same(r.sign(), b.And(larger.sign(), cancels.Not())), implies(cancels, b.unpack(r).zero),
			implies(opposed.Not(), within(larger, r)), implies(b.Any(opposed, p.zero, q.zero), within(r, larger)))
	case ir.OpFMul:
		invalid = b.Or(b.And(p.infinite, q.zero), b.And(p.zero, q.infinite))
		holds = b.All(same(r.sign(), opposed), follows(r, x, y, one), follows(r, y, x, one))
	case ir.OpFDiv:
		invalid = b.Or(b.And(p.infinite, q.infinite), b.And(p.zero, q.zero))
		holds = b.All(same(r.sign(), opposed), follows(r, one, x, y), follows(r, x, one, y))
	case ir.OpFMod:
		invalid = b.Or(p.infinite, q.zero)
		holds = b.All(same(r.sign(), p.sign), within(r, x), within(y, r).Not(), b.Or(within(y, x), within(x, r)))
	default:
		q, invalid = p, b.And(p.sign, p.zero.Not())
		holds = b.And(same(r.sign(), p.sign), follows(r, x, one, x))
	}
	nan := Const(int64(ir.FloatBits(math.NaN(), len(x))), len(x))
	return b.Ite(b.Any(p.nan, q.nan, invalid), b.Equal(r, nan), b.And(holds, b.unpack(r).nan.Not()))
}

// ranks holds the values whose ranks lie between its ends.
type ranks [2]uint64

// Fence returns a lemma that rules out a wrong result for the operands x and y,
// where the outline holds: while the operands stay in a box around these, the
// result stays between its values at the corners. It returns True for fmod, which
// is not monotonic.
//
// The box grows until its results come halfway to the wrong one, so that a solver
// which keeps trying to cross a bound is cornered as in a binary search.
func (b Blaster) Fence(a Application, x, y, wrong uint64) circuit.Lit {
	t := a.typ()
	all := ranks{t.Rank(t.Limits().Min), t.Rank(t.Limits().Max)}
	box := [2]ranks{{t.Rank(x), t.Rank(x)}, {t.Rank(y), t.Rank(y)}}
	results, ok := enclose(a.Op, t, box)
	if !ok {
		return circuit.True
	}
	allowed, words := all, []Word{a.X, a.Y}
	if right := results[0]; right < t.Rank(wrong) {
		allowed[1] = right + (t.Rank(wrong)-right)/2
	} else {
		allowed[0] = right - (right-t.Rank(wrong))/2
	}
	if a.Op == ir.OpFSqrt {
		words = words[:1]
	}
	// Ends move to round numbers, the roundest first, which are cheap to compare with.
	for low := ir.Mask(t.Width); low > 0; low /= 2 {
		for i := range 2 * len(words) {
			if a.Few[i/2] {
				continue
			}
			wider := box
			end := &wider[i/2][i%2]
			*end = [2]uint64{max((max(*end, 1)-1)&^low, all[0]), min((min(*end, all[1]-1)+1)|low, all[1])}[i%2]
			if r, ok := enclose(a.Op, t, wider); ok && allowed[0] <= r[0] && r[1] <= allowed[1] {
				box, results = wider, r
			}
		}
	}
	holds := b.inside(a.Result, t, results)
	if t.Kind == ir.Float {
		holds = b.Or(holds, b.unpack(a.Result).nan)
	}
	for i, w := range words {
		holds = b.Or(holds, b.inside(w, t, box[i]).Not())
	}
	return holds
}

// enclose returns an interval that holds every result in a box but NaN. Rounding
// keeps order, so an operator that is monotonic in each operand has its extremes
// at the corners.
func enclose(op ir.Op, t ir.Type, box [2]ranks) (results ranks, ok bool) {
	if t.Kind != ir.Float {
		r := interval.Apply(op, t, interval.Range{Lo: box[0][0], Hi: box[0][1]}, interval.Range{Lo: box[1][0], Hi: box[1][1]})
		return ranks{r.Lo, r.Hi}, true
	}
	if zero := t.Rank(0); op == ir.OpFMod || op == ir.OpFDiv && box[1][0] < zero && zero <= box[1][1] {
		return results, false
	}
	results = ranks{math.MaxUint64, 0}
	for _, x := range box[0] {
		for _, y := range box[1] {
			corner := ir.Apply(op, t.Width, t.Width, 0, t.Unrank(x), t.Unrank(y))
			if math.IsNaN(ir.FloatValue(corner, t.Width)) {
				return results, false
			}
			results = ranks{min(results[0], t.Rank(corner)), max(results[1], t.Rank(corner))}
		}
	}
	return results, true
}

func (b Blaster) inside(x Word, t ir.Type, i ranks) circuit.Lit {
	rank := x
	if t.Kind == ir.Float {
		rank = b.FloatKey(x)
	}
	if t.Kind != ir.Unsigned {
		rank = negate(rank)
	}
	return b.Or(b.Less(rank, Const(int64(i[0]), len(x)), false), b.Less(Const(int64(i[1]), len(x)), rank, false)).Not()
}
