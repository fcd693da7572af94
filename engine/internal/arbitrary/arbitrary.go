// Package arbitrary makes small random systems for tests, and decides their
// goals by plain enumeration.
package arbitrary

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/vigil-c/vigil/ir"
)

type generator struct {
	*rand.Rand
	b      *ir.Builder
	leaves []ir.Node
}

// System returns a system with a few narrow inputs and states, which often has
// counters, and now and then a parameter, a constraint or a halt.
func System(seed uint64) *ir.System {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 7)), b: ir.NewBuilder()}
	if g.IntN(3) == 0 {
		g.leaves = append(g.leaves, g.b.Param(g.variable("p")))
	}
	var states, inits []ir.Node
	for i := range 1 + g.IntN(3) {
		t := g.typ(5)
		inits = append(inits, g.word(t.Width, g.IntN(2)))
		states = append(states, g.b.State(fmt.Sprint("s", i), t))
	}
	g.leaves = append(g.leaves, states...)
	for i := range 1 + g.IntN(2) {
		g.leaves = append(g.leaves, g.b.Input(g.variable(fmt.Sprint("i", i))))
	}
	for i, state := range states {
		g.b.Define(state, inits[i], g.next(state))
	}
	if g.IntN(4) == 0 {
		g.b.Constrain(g.b.Or(g.word(1, 2), g.word(1, 2)))
	}
	halt := ir.False
	if g.IntN(3) == 0 {
		halt = g.b.And(g.word(1, 2), g.word(1, 2))
		g.b.HaltIf(halt)
	}
	for i := range 3 {
		state := states[g.IntN(len(states))]
		cond := g.b.And(g.b.Eq(state, g.word(g.b.Width(state), 0)), g.word(1, 2))
		g.b.AddGoal(ir.Goal{Name: fmt.Sprint("g", i), Cond: cond, Guard: []ir.Node{ir.True, g.b.Not(halt)}[g.IntN(2)]})
	}
	return g.b.System()
}

func (g *generator) typ(widest int) ir.Type {
	return ir.Type{Kind: []ir.Kind{ir.Unsigned, ir.Signed}[g.IntN(2)], Width: 1 + g.IntN(widest)}
}

func (g *generator) variable(name string) ir.Var {
	v := ir.Var{Name: name, Type: g.typ(3)}
	if g.IntN(2) == 0 {
		a, b := g.Uint64()&ir.Mask(v.Type.Width), g.Uint64()&ir.Mask(v.Type.Width)
		v.Range = &ir.Range{Min: v.Type.Unrank(min(a, b)), Max: v.Type.Unrank(max(a, b))}
	}
	return v
}

func (g *generator) next(state ir.Node) ir.Node {
	b, width := g.b, g.b.Width(state)
	if g.IntN(2) == 0 {
		return g.word(width, 3)
	}
	counted := b.Ite(b.ULt(state, g.word(width, 0)), b.Add(state, b.Const(uint64(g.IntN(4)-1), width)), state)
	return b.Ite(g.word(1, 2), counted, g.word(width, g.IntN(2)))
}

func (g *generator) word(width, depth int) ir.Node {
	b := g.b
	if depth == 0 || len(g.leaves) == 0 {
		return b.Const(g.Uint64(), width)
	}
	operand := func(width int) ir.Node { return g.word(width, g.IntN(depth)+g.IntN(2)*min(depth-1, 1)*g.IntN(2)) }
	leaf := g.leaves[g.IntN(len(g.leaves))]
	switch kind := g.IntN(8); {
	case width == 1 && kind < 4:
		return b.Binary(ir.OpEq+ir.Op(g.IntN(3)), leaf, operand(b.Width(leaf)))
	case depth == 1 || kind == 0:
		return b.Resize(leaf, width, g.IntN(2) == 0)
	case kind < 5:
		return b.Binary(ir.OpAnd+ir.Op(g.IntN(int(ir.OpAShr-ir.OpAnd)+1)), g.word(width, depth-1), operand(width))
	case kind == 5:
		return b.Read(b.Array([]ir.Node{operand(width), operand(width), operand(width)}), leaf)
	}
	return b.Ite(g.word(1, depth-1), operand(width), operand(width))
}

// Shortest returns, for each goal, the length of the shortest run that reaches
// it, or 0 if none does.
func Shortest(sys *ir.System) []int {
	var watch []ir.Node
	for _, goal := range sys.Goals {
		watch = append(watch, goal.Cond, goal.Guard)
	}
	sim, shortest := ir.NewSimulator(sys, watch...), make([]int, len(sys.Goals))
	seen := map[string]bool{}
	var frontier [][]uint64
	visit := func() {
		if regs := sim.Save(); !seen[fmt.Sprint(regs)] {
			seen[fmt.Sprint(regs)] = true
			frontier = append(frontier, regs)
		}
	}
	for _, params := range Valuations(sys.Params) {
		sim.Reset(params)
		visit()
	}
	alphabet := Valuations(sys.Inputs)
	for steps := 1; len(frontier) > 0; steps++ {
		current := frontier
		frontier = nil
		for _, regs := range current {
			for _, inputs := range alphabet {
				if sim.Restore(regs); !sim.Step(inputs) {
					continue
				}
				for i, goal := range sys.Goals {
					if shortest[i] == 0 && sim.Value(goal.Cond)&sim.Value(goal.Guard) != 0 {
						shortest[i] = steps
					}
				}
				if sim.Value(sys.Halt) == 0 {
					visit()
				}
			}
		}
	}
	return shortest
}

// Valuations returns every way to make the choices.
func Valuations(choices []ir.Choice) [][]uint64 {
	all := [][]uint64{{}}
	for _, c := range choices {
		var longer [][]uint64
		for value := range uint64(1) << c.Type.Width {
			for _, prefix := range all {
				if c.Allows(value) {
					longer = append(longer, append(slices.Clone(prefix), value))
				}
			}
		}
		all = longer
	}
	return all
}
