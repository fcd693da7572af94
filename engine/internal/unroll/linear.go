package unroll

import (
	"math/bits"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/blast"
	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/ir"
)

// The words here are signed and exact: each sum is as wide as it needs to be.

func (u *Unrolling) plus(sum blast.Word, factor int64, w blast.Word) blast.Word {
	size := max(factor, -factor)
	width := len(w) + bits.Len64(uint64(size-1))
	w = u.words.Apply(ir.OpMul, width, 0, w.Resize(width, true), blast.Const(size, width))
	width = max(width, len(sum)) + 1
	if sum, w = sum.Resize(width, true), w.Resize(width, true); factor < 0 {
		return u.words.Sub(sum, w).Shortest()
	}
	return u.words.Add(sum, w).Shortest()
}

func modulo(w blast.Word, width int) blast.Word { return w.Resize(width, true).Resize(width+1, false) }

func (u *Unrolling) addend(a model.Addend, t int) blast.Word {
	w := u.term(model.Term{X: a.X}, t)
	if a.Bits > 0 {
		return modulo(u.plus(w, -1, u.term(model.Term{X: a.Y}, t)), a.Bits)
	}
	return w
}

func (u *Unrolling) combine(c model.Combination, t int) blast.Word {
	sum := blast.Word{circuit.False}
	for _, a := range c {
		sum = u.plus(sum, a.Factor, u.addend(a, t))
	}
	return sum
}

// advance returns the value of a linear term at step t as its value one step
// earlier plus what each register has gained. A solver sees at once that the gains
// cancel, whereas to compare two sums of many words is exponential for it.
func (u *Unrolling) advance(term model.Term, t int) blast.Word {
	gains := blast.Word{circuit.False}
	for _, a := range *term.Addends {
		gain := u.gain(a.X, t)
		if a.Bits > 0 {
			step := u.words.Sub(gain.Resize(a.Bits, true), u.gain(a.Y, t).Resize(a.Bits, true))
			gain = u.unwrap(u.addend(a, t-1)[:a.Bits], step, false)
		}
		gains = u.plus(gains, a.Factor, gain)
	}
	return u.plus(u.term(term, t-1), 1, gains)
}

// unwrap returns by how much a word really changes when a step is added to it.
func (u *Unrolling) unwrap(before, step blast.Word, signed bool) blast.Word {
	room := make(blast.Word, len(before))
	for i, l := range before {
		room[i] = l.NotIf(!signed || i < len(before)-1)
	}
	return slices.Concat(step, blast.Word{u.words.Less(room, step, false)})
}

// gain returns what the step before t adds to a register.
func (u *Unrolling) gain(r model.Reg, t int) blast.Word {
	state, before := r.In(u.sys), u.Register(r, t-1)
	// added returns n - state modulo the width, or nil if n is no sum with the state in it.
	known := map[ir.Node]blast.Word{state.Node: blast.Const(0, len(before))}
	var added func(n ir.Node) blast.Word
	always := func(n ir.Node) blast.Word {
		if step := added(n); step != nil {
			return step
		}
		return u.words.Sub(u.Word(n, t-1), before)
	}
	added = func(n ir.Node) blast.Word {
		step, ok := known[n]
		switch op, args := u.sys.Op(n), u.sys.Args(n); {
		case ok:
		case op == ir.OpIte && (added(args[1]) != nil || added(args[2]) != nil):
			step = u.words.Choose(u.Bool(args[0], t-1), always(args[1]), always(args[2]))
		case (op == ir.OpAdd || op == ir.OpSub) && added(args[0]) != nil:
			step = u.words.Apply(op, len(before), 0, added(args[0]), u.Word(args[1], t-1))
		case op == ir.OpAdd && added(args[1]) != nil:
			step = u.words.Add(added(args[1]), u.Word(args[0], t-1))
		}
		known[n] = step
		return step
	}
	return u.unwrap(before, always(state.Next), state.Type.Kind == ir.Signed || len(before) == ir.MaxWidth)
}

// number is [model.Number] for an integer.
func number(t ir.Type, w blast.Word) blast.Word {
	if t.Kind == ir.Signed {
		return w
	}
	return w.Resize(min(len(w)+1, ir.MaxWidth), false)
}
