package ic3

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/unroll"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// latch is one bit of a register.
type latch struct {
	model.Term
	now, next, init circuit.Lit
}

// literal is the index of a latch times two, plus one if it is false.
type literal int32

func literalOf(latch int, value bool) literal {
	if value {
		return literal(2 * latch)
	}
	return literal(2*latch + 1)
}

// cube is a conjunction of literals in ascending order.
type cube []literal

func (c cube) subsumes(d cube) bool {
	for _, l := range d {
		if len(c) > 0 && c[0] == l {
			c = c[1:]
		}
	}
	return len(c) == 0
}

// frames over-approximate the states reachable within each number of steps.
// Frame 0 is the initial states; frame i excludes the cubes blocked at i or above.
type frames struct {
	meter     *work.Meter
	sys       *ir.System
	newSolver func() sat.Solver
	u         *unroll.Unrolling
	lifter    *circuit.Justifier
	latches   []latch
	latchOf   map[circuit.Lit]int // by its value now
	invariant []circuit.Lit
	active    []circuit.Lit // assumed to select a frame
	blocked   [][]cube
	changed   []bool // by level: whether the frame has, since its cubes were last pushed
	activity  []int  // by latch
	patience  int    // setbacks, after which an obligation's predecessors are generalised thoroughly
	retired   int    // temporary clauses since the solver was new
}

func newFrames(meter *work.Meter, slice *model.Slice, lemmas []model.Lemma, newSolver func() sat.Solver) *frames {
	u := unroll.New(meter, slice, unroll.Anywhere, newSolver())
	f := &frames{meter: meter, sys: slice.Sys, newSolver: newSolver, u: u, invariant: u.Lemmas(lemmas, 0), blocked: make([][]cube, 1), changed: make([]bool, 1)}
	f.lifter, f.latchOf = u.NewJustifier(), map[circuit.Lit]int{}
	f.patience = 10
	start := circuit.True
	for _, r := range slice.Regs {
		next, init := u.Register(r, 1), u.Word(r.In(f.sys).Init, 0)
		for i, now := range u.Register(r, 0) {
			f.latchOf[now] = len(f.latches)
			f.latches = append(f.latches, latch{model.Term{Form: model.Bit, X: r, Y: model.Reg(i)}, now, next[i], init[i]})
			start = u.And(start, u.Xor(now, init[i]).Not())
		}
	}
	f.active, f.activity = []circuit.Lit{start}, make([]int, len(f.latches))
	f.restart()
	return f
}

func (f *frames) restart() {
	f.u.Restart(f.newSolver())
	f.retired = 0
	for _, l := range f.invariant {
		f.u.Assert(l)
	}
	for level := 1; level <= f.top(); level++ {
		f.chain(level)
		for _, c := range f.blocked[level] {
			f.exclude(f.active[level], c)
		}
	}
}

func (f *frames) top() int { return len(f.active) - 1 }

func (f *frames) grow() {
	f.active, f.blocked = append(f.active, f.u.Free()), append(f.blocked, nil)
	f.changed = append(f.changed, true)
	f.chain(f.top())
}

func (f *frames) chain(level int) {
	if level > 1 {
		f.u.Assert(f.active[level-1].Not(), f.active[level])
	}
}

func (f *frames) now(l literal) circuit.Lit { return f.latches[l/2].now.NotIf(l&1 != 0) }

func (f *frames) next(l literal) circuit.Lit { return f.latches[l/2].next.NotIf(l&1 != 0) }

// successor returns the conditions under which a step leads into the cube.
func (f *frames) successor(c cube) []circuit.Lit {
	lits := []circuit.Lit{f.u.Alive(1)}
	for _, l := range c {
		lits = append(lits, f.next(l))
	}
	return lits
}

func (f *frames) negation(c cube) []circuit.Lit {
	clause := make([]circuit.Lit, len(c), len(c)+1)
	for i, l := range c {
		clause[i] = f.now(l).Not()
	}
	return clause
}

func (f *frames) exclude(when circuit.Lit, c cube) { f.u.Assert(append(f.negation(c), when.Not())...) }

func (f *frames) solve(assumptions ...circuit.Lit) bool {
	status := f.u.Solve(f.meter, assumptions...)
	if status == sat.Interrupted {
		panic(work.Stop{})
	}
	return status == sat.Sat
}

// initial reports whether the cube holds an initial state.
func (f *frames) initial(c cube) bool {
	constant := true
	for _, l := range c {
		init := f.latches[l/2].init.NotIf(l&1 != 0)
		if init == circuit.False {
			return false
		}
		constant = constant && init == circuit.True
	}
	return constant || f.startsIn(c)
}

func (f *frames) startsIn(c cube) bool {
	query := []circuit.Lit{f.active[0]}
	for _, l := range c {
		query = append(query, f.now(l))
	}
	return f.solve(query...)
}

// inductive reports whether no state of the frame below level and outside the
// cube leads into it. If so it returns a subcube of which that holds too; if
// not, the model is such a state.
func (f *frames) inductive(c cube, level int) (cube, bool) {
	const maxRetired = 5000
	if f.retired++; f.retired > maxRetired {
		f.restart()
	}
	outside := f.u.Guard(f.negation(c)...)
	ordered := f.byActivity(c)
	slices.Reverse(ordered) // cores favour early assumptions
	if f.solve(append([]circuit.Lit{f.active[level-1], outside}, f.successor(ordered)...)...) {
		return nil, false
	}
	core := f.u.Core()
	unneeded := func(l literal) bool { return !slices.Contains(core, f.next(l)) }
	smaller := slices.DeleteFunc(slices.Clone(c), unneeded)
	if !f.initial(smaller) {
		return smaller, true
	}
	for _, keep := range c {
		if f.latches[keep/2].init.NotIf(keep&1 != 0) == circuit.False {
			return slices.DeleteFunc(slices.Clone(c), func(l literal) bool { return l != keep && unneeded(l) }), true
		}
	}
	return c, true
}

// byActivity returns the literals, first those that lemmas seldom speak of.
func (f *frames) byActivity(c cube) []literal {
	order := slices.Clone(c)
	slices.SortStableFunc(order, func(a, b literal) int { return f.activity[a/2] - f.activity[b/2] })
	return order
}

// blockedAt returns the highest level with a cube that subsumes c, or 0.
func (f *frames) blockedAt(c cube) int {
	for level := f.top(); level > 0; level-- {
		f.meter.Spend(work.Units(10 + 2*len(c)*len(f.blocked[level])))
		if slices.ContainsFunc(f.blocked[level], func(d cube) bool { return d.subsumes(c) }) {
			return level
		}
	}
	return 0
}

func (f *frames) add(c cube, level int) {
	known := f.blockedAt(c)
	for below := 1; below <= level; below++ {
		f.changed[below] = f.changed[below] || below > known
		f.blocked[below] = slices.DeleteFunc(f.blocked[below], c.subsumes)
	}
	f.blocked[level] = append(f.blocked[level], c)
	f.exclude(f.active[level], c)
}

func (f *frames) lemmasFrom(level int) (lemmas []model.Lemma) {
	for _, c := range slices.Concat(f.blocked[level:]...) {
		var lemma model.Lemma
		for _, l := range c {
			lemma = append(lemma, model.Atom{Term: f.latches[l/2].Term, Lo: int64(l & 1), Hi: int64(l & 1)})
		}
		lemmas = append(lemmas, lemma)
	}
	return lemmas
}
