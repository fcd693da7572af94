// Package ic3 is IC3 (Bradley, 2011) in the form of PDR (Eén, Mishchenko and
// Brayton, 2011), on the bits of a slice's registers and relative to an invariant.
//
//   - Predecessors are lifted by justifying their step in the circuit: lift.
//   - Literals are dropped in order of activity: generalise.
//   - For an obligation with many predecessors, a counterexample to generalisation
//     is blocked if it can be (Hassan, Bradley and Somenzi, 2013): down.
//
// Its clauses speak of bits, so it relates two counters only value by value, and
// needs a frame for each step of a long timer. Those are for guessed invariants.
package ic3

import (
	"math"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// obligation is a cube whose every state reaches the goal by the inputs of its
// chain, and that must be shown unreachable within level steps.
type obligation struct {
	cube     cube
	level    int
	inputs   []uint64
	next     *obligation
	setbacks int // how many predecessors it has had
}

// Run decides one goal, unless it is stopped. The lemmas must be inductive.
func Run(meter *work.Meter, board model.Board, slice *model.Slice, goal int, lemmas []model.Lemma, newSolver func() sat.Solver) {
	newFrames(meter, slice, lemmas, newSolver).decide(board, goal, lemmas)
}

func (f *frames) decide(board model.Board, goal int, lemmas []model.Lemma) {
	bad := f.u.Hits(goal, 0)
	for top := 0; ; top++ {
		for f.solve(f.active[top], bad) {
			if first := f.block(f.lift([]circuit.Lit{bad}, top, nil), top); first != nil {
				board.Reached(goal, f.trace(first))
				return
			}
		}
		board.Safe(goal, top+1)
		f.grow()
		if level := f.propagate(); level > 0 {
			board.Proved(goal, model.Proof{Lemmas: append(f.lemmasFrom(level), lemmas...)})
			return
		}
	}
}

// block discharges an obligation, or returns the head of a chain that starts in
// an initial state.
func (f *frames) block(root *obligation, top int) *obligation {
	for queue := []*obligation{root}; len(queue) > 0; {
		at := 0
		for i, o := range queue {
			if o.level <= queue[at].level {
				at = i
			}
		}
		o := queue[at]
		if f.initial(o.cube) {
			return o
		}
		if level := f.blockedAt(o.cube); level >= o.level {
			o.level = level + 1
		} else if core, ok := f.inductive(o.cube, o.level); ok {
			o.level = f.push(f.generalise(core, o.level, o.next != nil && o.next.setbacks > f.patience), o.level) + 1
		} else {
			o.setbacks++
			queue = append(queue, f.lift(f.successor(o.cube), o.level-1, o))
		}
		if o.level > top {
			queue = slices.Delete(queue, at, at+1)
		}
	}
	return nil
}

// push blocks a cube at the highest level that it can, from a level at which it can.
func (f *frames) push(c cube, level int) int {
	for ; level < f.top(); level++ {
		core, ok := f.inductive(c, level+1)
		if !ok {
			break
		}
		c = core
	}
	for _, l := range c {
		f.activity[l/2]++
	}
	f.add(c, level)
	return level
}

// generalise drops what literals it can from a cube that is blocked at a level.
func (f *frames) generalise(c cube, level int, thorough bool) cube {
	order := f.byActivity(c)
	// A cube of the frame below is likely to do for this one too, so its literals go last.
	if at := slices.IndexFunc(f.blocked[level-1], func(d cube) bool { return d.subsumes(c) }); at >= 0 {
		parent := f.blocked[level-1][at]
		order = append(slices.DeleteFunc(order, func(l literal) bool { return slices.Contains(parent, l) }), parent...)
	}
	var needed cube
	for _, l := range order {
		at, found := slices.BinarySearch(c, l)
		if !found {
			continue
		}
		if smaller, ok := f.down(slices.Delete(slices.Clone(c), at, at+1), needed, level, thorough); ok {
			c = smaller
		} else {
			needed = append(needed, l)
		}
	}
	return c
}

// down looks for an inductive subcube that keeps the needed literals. Unless it is
// thorough it tries only the cube itself.
func (f *frames) down(c, needed cube, level int, thorough bool) (cube, bool) {
	const maxCTGs = 3
	for ctgs := 0; !f.initial(c); {
		if core, ok := f.inductive(c, level); ok || !thorough {
			return core, ok
		}
		joined := slices.DeleteFunc(slices.Clone(c), func(l literal) bool { return !f.u.Value(f.now(l)) })
		if ctgs < maxCTGs && level > 1 {
			if ctg := f.lift(f.successor(c), level-1, nil).cube; !f.initial(ctg) {
				if core, ok := f.inductive(ctg, level-1); ok {
					f.push(f.generalise(core, level-1, false), level-1)
					ctgs++
					continue
				}
			}
		}
		if slices.ContainsFunc(needed, func(l literal) bool { return !slices.Contains(joined, l) }) {
			break
		}
		c, ctgs = joined, 0
	}
	return nil, false
}

// propagate moves cubes forward, and returns a level that has become equal to
// the next, or 0.
func (f *frames) propagate() int {
	for level := 1; level < f.top(); level++ {
		if f.changed[level] {
			f.changed[level] = false
			f.forward(level)
		}
		if len(f.blocked[level]) == 0 {
			return level
		}
	}
	return 0
}

func (f *frames) forward(level int) {
	for _, c := range slices.Clone(f.blocked[level]) {
		if f.blockedAt(c) > level {
			continue
		}
		if core, ok := f.inductive(c, level+1); ok {
			f.add(core, level+1)
		}
	}
}

// lift turns the latest model, which makes target true, into an obligation for
// all the states that do so with the same inputs.
func (f *frames) lift(target []circuit.Lit, level int, next *obligation) *obligation {
	o := &obligation{level: level, inputs: f.u.Choices(f.sys.Inputs, 0), next: next}
	// Inputs cost nothing, and the latches that lemmas often speak of cost little.
	leaves := f.lifter.Justify(target, func(l circuit.Lit) (bool, int32) {
		if i, ok := f.latchOf[l]; ok {
			return f.u.Value(l), math.MaxInt32 - int32(f.activity[i])
		}
		return f.u.Value(l), 0
	})
	for _, l := range leaves {
		if i, ok := f.latchOf[l]; ok {
			o.cube = append(o.cube, literalOf(i, f.u.Value(l)))
		}
	}
	slices.Sort(o.cube)
	return o
}

func (f *frames) trace(first *obligation) ir.Trace {
	f.startsIn(first.cube)
	trace := ir.Trace{Params: f.u.Choices(f.sys.Params, 0)}
	for o := first; o != nil; o = o.next {
		trace.Hold(o.inputs, 1)
	}
	return trace
}
