package ir

import (
	"fmt"
	"slices"
	"testing"
)

// counters returns a system whose states mostly count, and a node to watch.
func counters(seed uint64) (*terms, *System, Node) {
	g := newTerms(seed, 2)
	var states []Node
	for i := range 1 + g.IntN(3) {
		states = append(states, g.b.State(fmt.Sprint("s", i), g.variable("").Type))
		g.leaf(states[i], 0)
	}
	for _, state := range states {
		b, width := g.b, g.b.Width(state)
		g.draw(g.width())
		next := b.Ite(g.draw(1).node, b.Add(state, b.Const(uint64(g.IntN(7)-3), width)), g.operand(width).node)
		b.Define(state, b.Const(g.number(width), width), next)
	}
	watched := g.draw(1).node
	return g, g.b.System(), watched
}

func TestLeapsAndStateBoundsAgreeWithSingleSteps(t *testing.T) {
	leapt := 0
	for seed := range uint64(4000) {
		g, sys, watched := counters(seed)
		leaper, plain, bounds := NewLeaper(sys, watched), NewSimulator(sys, watched), sys.StateBounds()
		leaper.Reset(nil)
		plain.Reset(nil)
		for range 4 {
			inputs := g.choose(sys.Inputs)
			for left := g.IntN(300); left > 0; {
				steps, _ := leaper.Hold(inputs, left)
				left, leapt = left-steps, leapt+steps-1
				for range steps {
					if plain.Step(inputs); plain.Value(watched) != leaper.Value(watched) {
						t.Fatalf("seed %d: a leap passes a change\n%s", seed, sys)
					}
				}
				if !slices.Equal(leaper.Save(), plain.Save()) {
					t.Fatalf("seed %d: leapt to %v, stepped to %v\n%s", seed, leaper.Save(), plain.Save(), sys)
				}
				for _, state := range plain.states {
					if i := sys.Imm(state.Node); !bounds[i].holds(plain.Save()[i], state.Type.Width) {
						t.Fatalf("seed %d: %s is %d, outside %v\n%s", seed, state.Name, plain.Save()[i], bounds[i], sys)
					}
				}
			}
		}
	}
	if leapt < 1_000_000 {
		t.Errorf("only %d steps were leapt", leapt)
	}
}
