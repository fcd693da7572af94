// Package accelerate turns a system into one whose steps may leap: one step of it
// stands for many in which the inputs are held and counters only count. A timer
// then costs BMC two frames, whatever its length.
//
// It is loop acceleration (Kroening, Lewis and Weissenbacher, CAV 2013) as a
// rewrite, and [ir.Leaper] with symbols for numbers: each comparison must give the
// same answer at both ends of a leap. That is exact for sums but not for products
// and quotients, so a trace counts only once it has been simulated. Floats do not leap.
package accelerate

import (
	"math/bits"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/ir"
)

// line is a node over a leap.
type line struct {
	last   ir.Node // its value at the last step, where it is steady
	steady ir.Node // it does not wrap round, no branch changes, and a Boolean stays put
}

type rewriter struct {
	*ir.Builder
	lines map[ir.Node]line
}

// Slice returns the slice with one more input, which skips up to 2^width - 1 steps,
// or nil if nothing in it counts. Registers and goals keep their indices.
func Slice(slice *model.Slice, goals []int, width int) *model.Slice {
	b, states := copyOf(slice, goals)
	sys := b.System()
	rates, widest := model.Rates(sys, states), 0
	for _, state := range states {
		if len(rates[state.Node]) > 0 {
			widest = max(widest, state.Type.Width)
		}
	}
	if widest == 0 {
		return nil
	}
	r := rewriter{b, map[ir.Node]line{}}
	skipped := b.Input(ir.Var{Name: "#skipped", Type: ir.Type{Kind: ir.Unsigned, Width: min(width, widest)}})
	watched := append(slices.Clone(sys.Constraints), sys.Halt)
	roots := slices.Clone(watched)
	for _, state := range states {
		r.lines[state.Node] = r.count(state, rates[state.Node], skipped)
		roots = append(roots, state.Next)
	}
	for _, n := range sys.Fanin(roots...) {
		if len(sys.Args(n)) > 0 {
			r.lines[n] = r.follow(n)
		}
	}
	exact, moves := ir.True, ir.False
	for _, n := range watched {
		exact = b.And(exact, r.line(n).steady)
	}
	for _, state := range states {
		now, next := r.line(state.Node), r.line(state.Next)
		counts := ir.False
		for _, rate := range rates[state.Node] {
			counts = b.Or(counts, r.gains(state, rate))
		}
		// What a step adds to the state itself it adds every time; a copy must be shown to.
		again := r.byCase(state.Next, func(n ir.Node) ir.Node {
			if _, ok := r.offset(n, state.Node); ok {
				return ir.True
			}
			first, last := b.Extract(n, 0, state.Type.Width), b.Extract(r.line(n).last, 0, state.Type.Width)
			if first == last {
				return b.Not(counts)
			}
			return b.Ite(counts, b.Eq(b.Sub(last, first), b.Sub(now.last, state.Node)), b.Eq(last, first))
		})
		exact = b.And(b.And(exact, b.Or(counts, r.gains(state, 0))), b.And(b.And(now.steady, next.steady), again))
		moves = b.Or(moves, counts)
		b.Define(state.Node, state.Init, next.last)
	}
	b.Constrain(b.Or(b.Not(b.NonZero(skipped)), b.And(exact, moves)))
	return &model.Slice{Sys: b.System(), Strict: slice.Strict, Regs: slice.Regs}
}

// Expand returns the trace that one of an accelerated slice stands for.
func Expand(leaping ir.Trace) ir.Trace {
	trace := ir.Trace{Params: leaping.Params}
	for _, s := range leaping.Stretches {
		last := len(s.Inputs) - 1
		trace.Hold(s.Inputs[:last:last], s.Steps*(1+int(s.Inputs[last])))
	}
	return trace
}

// copyOf returns a builder that holds just the slice, and the slice's states in it.
func copyOf(slice *model.Slice, goals []int) (*ir.Builder, []ir.State) {
	b, sys, leaves := ir.NewBuilder(), slice.Sys, map[ir.Node]ir.Node{}
	for _, input := range sys.Inputs {
		leaves[input.Node] = b.Input(input.Var)
	}
	for _, param := range sys.Params {
		leaves[param.Node] = b.Param(param.Var)
	}
	for _, state := range sys.States {
		leaves[state.Node] = b.State(state.Name, state.Type)
	}
	halt := ir.False
	if slice.Strict {
		halt = sys.Halt
	}
	image := b.Import(sys, "", func(leaf ir.Node) ir.Node { return leaves[leaf] }, slices.Concat(slice.Roots(goals), sys.Constraints, []ir.Node{halt})...)
	b.HaltIf(image[halt])
	for _, constraint := range sys.Constraints {
		b.Constrain(image[constraint])
	}
	for _, goal := range sys.Goals {
		b.AddGoal(ir.Goal{Cond: max(image[goal.Cond], ir.False), Guard: image[goal.Guard]})
	}
	var states []ir.State
	for _, state := range sys.States {
		if image[state.Node] != 0 {
			state.Node, state.Init, state.Next = image[state.Node], image[state.Init], image[state.Next]
			b.Define(state.Node, state.Init, state.Next)
			states = append(states, state)
		}
	}
	return b, states
}

func (r rewriter) line(n ir.Node) line {
	if l, ok := r.lines[n]; ok {
		return l
	}
	return line{n, ir.True}
}

// still is true where a node keeps its value.
func (r rewriter) still(n ir.Node) ir.Node { return r.And(r.line(n).steady, r.Eq(r.line(n).last, n)) }

// byCase asks a question of the branch that gives n its value. A solver follows
// that far more easily than a question about the value.
func (r rewriter) byCase(n ir.Node, ask func(ir.Node) ir.Node) ir.Node {
	known := map[ir.Node]ir.Node{}
	var visit func(ir.Node) ir.Node
	visit = func(m ir.Node) ir.Node {
		if known[m] != 0 {
			return known[m]
		}
		switch args := slices.Clone(r.Args(m)); {
		case r.Op(m) == ir.OpIte:
			known[m] = r.Ite(args[0], visit(args[1]), visit(args[2]))
		case r.keepsLowBits(m, r.Width(n)):
			known[m] = visit(args[0])
		default:
			known[m] = ask(m)
		}
		return known[m]
	}
	return visit(n)
}

func (r rewriter) keepsLowBits(n ir.Node, width int) bool {
	op := r.Op(n)
	return (op == ir.OpZExt || op == ir.OpSExt || op == ir.OpExtract && r.Imm(n) == 0) && r.Width(r.Args(n)[0]) >= width
}

// offset returns n - base modulo the width of base, if that is plainly a constant.
func (r rewriter) offset(n, base ir.Node) (offset uint64, ok bool) {
	switch args := r.Args(n); {
	case r.keepsLowBits(n, r.Width(base)):
		return r.offset(args[0], base)
	case r.Op(n) == ir.OpAdd && r.Op(args[1]) == ir.OpConst:
		offset, ok = r.offset(args[0], base)
		return (offset + r.Imm(args[1])) & ir.Mask(r.Width(base)), ok
	}
	return 0, n == base
}

// gains is true where a step adds a constant to a state.
func (r rewriter) gains(state ir.State, rate int64) ir.Node {
	width := state.Type.Width
	return r.byCase(state.Next, func(n ir.Node) ir.Node {
		if offset, ok := r.offset(n, state.Node); ok {
			return r.Eq(r.Const(offset, width), r.Const(uint64(rate), width))
		} else if r.Op(n) == ir.OpConst && rate != 0 {
			return ir.False
		}
		return r.Eq(r.Extract(n, 0, width), r.Add(state.Node, r.Const(uint64(rate), width)))
	})
}

// count returns the line of a state that goes on as in its first step.
func (r rewriter) count(state ir.State, rates []int64, skipped ir.Node) line {
	width, wide := state.Type.Width, state.Type.Width
	for _, rate := range rates {
		wide = min(max(wide, width+1, r.Width(skipped)+bits.Len64(uint64(max(rate, -rate)))+2), ir.MaxWidth)
	}
	distance := r.Const(0, wide)
	for _, rate := range rates {
		product := r.Mul(r.Resize(skipped, wide, false), r.Const(uint64(max(rate, -rate)), wide))
		if rate < 0 {
			product = r.Sub(r.Const(0, wide), product)
		}
		distance = r.Ite(r.gains(state, rate), product, distance)
	}
	sum := r.Add(r.Resize(state.Node, wide, false), distance)
	last := r.Extract(sum, 0, width)
	return line{last, r.Eq(r.Resize(last, wide, false), sum)}
}

// carries reports whether a sum or a difference wraps round.
func (r rewriter) carries(op ir.Op, x, y ir.Node) ir.Node {
	if op == ir.OpSub {
		return r.ULt(x, y)
	}
	return r.ULt(r.Not(y), x)
}

// follow returns the line of an operator from those of its operands.
func (r rewriter) follow(n ir.Node) line {
	op, args := r.Op(n), slices.Clone(r.Args(n))
	lasts, steadies, all, still := make([]ir.Node, len(args)), make([]ir.Node, len(args)), ir.True, ir.True
	for i, arg := range args {
		lasts[i], steadies[i] = r.line(arg).last, r.line(arg).steady
	}
	switch op {
	case ir.OpArray:
		return line{r.Array(lasts), r.Array(steadies)}
	case ir.OpRead:
		steady := r.still(args[1])
		if slices.ContainsFunc(r.Args(steadies[0]), func(s ir.Node) bool { return s != ir.True }) {
			steady = r.And(steady, r.Read(steadies[0], args[1]))
		}
		return line{r.Read(lasts[0], args[1]), steady}
	case ir.OpIte:
		return line{r.Ite(args[0], lasts[1], lasts[2]), r.And(steadies[0], r.Ite(args[0], steadies[1], steadies[2]))}
	}
	for i, arg := range args {
		all, still = r.And(all, steadies[i]), r.And(still, r.still(arg))
		if op == ir.OpSLt || op == ir.OpSExt || op == ir.OpSDiv || op == ir.OpSRem {
			all = r.And(all, r.Not(r.Extract(r.Xor(arg, lasts[i]), r.Width(arg)-1, 1)))
		}
	}
	same := func(op ir.Op) ir.Node { return r.Eq(r.Binary(op, args[0], args[1]), r.Binary(op, lasts[0], lasts[1])) }
	switch op {
	case ir.OpAnd, ir.OpOr:
		for _, arg := range args {
			absorbing := r.Const(0, r.Width(n))
			if op == ir.OpOr {
				absorbing = r.Not(absorbing)
			}
			still = r.Or(still, r.And(r.Eq(arg, absorbing), r.still(arg)))
		}
		return line{n, still}
	case ir.OpEq:
		return line{n, r.And(all, r.And(same(op), same(ir.OpULt)))}
	case ir.OpULt, ir.OpSLt:
		return line{n, r.And(all, same(op))}
	case ir.OpURem:
		all = r.And(all, same(ir.OpUDiv))
	case ir.OpSRem:
		all = r.And(all, same(ir.OpSDiv))
	case ir.OpExtract:
		if top := int(r.Imm(n)) + r.Width(n); top < r.Width(args[0]) {
			rest := r.Width(args[0]) - top
			all = r.And(all, r.Eq(r.Extract(args[0], top, rest), r.Extract(lasts[0], top, rest)))
		}
	case ir.OpAdd, ir.OpSub:
		all = r.And(all, r.Eq(r.carries(op, args[0], args[1]), r.carries(op, lasts[0], lasts[1])))
	case ir.OpNot, ir.OpMul, ir.OpUDiv, ir.OpSDiv, ir.OpZExt, ir.OpSExt, ir.OpConcat:
	default:
		return line{n, still}
	}
	last := r.Make(op, r.Width(n), r.Imm(n), lasts...)
	if r.Width(n) == 1 {
		return line{n, r.And(all, r.Eq(last, n))}
	}
	return line{last, all}
}
