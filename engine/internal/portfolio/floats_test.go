package portfolio

import (
	"context"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/vigil-c/vigil/engine/internal/arbitrary"
	"github.com/vigil-c/vigil/engine/internal/bmc"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

var single = ir.Type{Kind: ir.Float, Width: 32}

type floatBuilder struct{ *ir.Builder }

func (b floatBuilder) float(x float64) ir.Node { return b.Const(ir.FloatBits(x, 32), 32) }

func (b floatBuilder) less(x, y ir.Node) ir.Node { return b.Binary(ir.OpFLt, x, y) }

func (b floatBuilder) sin(x ir.Node) ir.Node { return b.Make(ir.OpFLibrary, 32, uint64(ir.Sin), x, x) }

func (b floatBuilder) ranged(least, most float64) ir.Node {
	return b.Input(ir.Var{Name: "x", Type: single, Range: &ir.Range{Min: ir.FloatBits(least, 32), Max: ir.FloatBits(most, 32)}})
}

// delayed returns what x was a step earlier.
func (b floatBuilder) delayed(x, init ir.Node, t ir.Type) ir.Node {
	state := b.State("delayed", t)
	b.Define(state, init, x)
	return state
}

func (b floatBuilder) code(value uint64) ir.Node {
	return b.Eq(b.Mul(b.Input(ir.Var{Name: "code", Type: ir.Type{Kind: ir.Unsigned, Width: 32}}), b.Const(77, 32)), b.Const(value, 32))
}

func decideOne(t *testing.T, engines Engines, patience time.Duration, goal func(b floatBuilder) ir.Node) ir.Result {
	t.Helper()
	b := floatBuilder{ir.NewBuilder()}
	b.AddGoal(ir.Goal{Cond: goal(b)})
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	sys := b.System()
	results, err := Run(ctx, sys, []int{0}, Options{Engines: engines, Jobs: 1})
	if err != nil {
		t.Fatal(err)
	}
	if r := results[0]; r.Status == ir.Reached && ir.NewSimulator(sys, sys.Goals[0].Cond).Reaches(r.Trace, sys.Goals[0]) == 0 {
		t.Fatalf("the trace does not reach the goal: %+v", r)
	}
	return results[0]
}

func TestGoalsThatCallTheLibrary(t *testing.T) {
	for name, test := range map[string]struct {
		want ir.Status
		goal func(b floatBuilder) ir.Node
	}{
		"a narrow condition beside the call": {ir.Reached, func(b floatBuilder) ir.Node {
			return b.And(b.less(b.float(0.99), b.sin(b.ranged(-10, 10))), b.code(0x1234ABCD))
		}},
		"a true run behind a shorter spurious one": {ir.Reached, func(b floatBuilder) ir.Node {
			deep := b.delayed(b.delayed(b.code(0x1234ABCD), ir.False, ir.Boolean), ir.False, ir.Boolean)
			return b.Or(b.less(b.float(2), b.sin(b.ranged(0, 1))), deep)
		}},
		"a clamped result in a state": {ir.Unreachable, func(b floatBuilder) ir.Node {
			s := b.sin(b.ranged(-10, 10))
			kept := b.delayed(b.Ite(b.less(s, b.float(1)), s, b.float(1)), b.float(0), single)
			return b.less(b.float(3), b.Binary(ir.OpFMul, b.delayed(kept, b.float(0), single), b.float(3)))
		}},
		"equal operands at two steps": {ir.Unreachable, func(b floatBuilder) ir.Node {
			x := b.ranged(-10, 10)
			same := b.Eq(x, b.delayed(x, b.float(99), single))
			return b.And(same, b.Not(b.Eq(b.sin(x), b.delayed(b.sin(x), b.float(0), single))))
		}},
		"operands that only simplification makes equal": {ir.Unreachable, func(b floatBuilder) ir.Node {
			x, never := b.ranged(-10, 10), b.State("never", ir.Boolean)
			return b.Not(b.Eq(b.sin(x), b.sin(b.Ite(never, b.float(1), x))))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if r := decideOne(t, All, time.Minute, test.goal); r.Status != test.want {
				t.Errorf("want %v, got %+v", test.want, r)
			}
		})
	}
}

// No computed sine is 2, but some library's may be, from the second step on.
func TestAMadeUpResultIsNeitherATraceNorRuledOut(t *testing.T) {
	for _, engines := range []Engines{1 << IC3, 1 << Induction, 1 << BMC, All} {
		r := decideOne(t, engines, time.Second, func(b floatBuilder) ir.Node {
			return b.Eq(b.delayed(b.sin(b.float(1)), b.float(0), single), b.float(2))
		})
		if r.Status != ir.Unknown || r.Safe > 1 || !strings.Contains(r.Reason, "results of sin") {
			t.Errorf("engines %b: %+v", engines, r)
		}
	}
}

// floatSystem has a random term over small tables of floats, whose values are few
// enough to enumerate, and goals at, and just beside, one of them.
func floatSystem(seed uint64) *ir.System {
	r, b := rand.New(rand.NewPCG(seed, 8)), floatBuilder{ir.NewBuilder()}
	values := []float64{0, math.Copysign(0, -1), 1, -1, 0.1, 3, -7.5, 1e-40, 1e30, math.Inf(1), math.NaN()}
	index, last := b.Input(ir.Var{Name: "i", Type: ir.Type{Kind: ir.Unsigned, Width: 3}}), b.State("last", ir.Type{Kind: ir.Unsigned, Width: 3})
	b.Define(last, b.Const(0, 3), b.And(index, b.Const(r.Uint64(), 3)))
	var term func(depth int) ir.Node
	term = func(depth int) ir.Node {
		if depth > 0 {
			return b.Binary(ir.OpFAdd+ir.Op(r.IntN(4)), term(depth-1), term(r.IntN(depth)))
		}
		table := make([]ir.Node, 8)
		for i := range table {
			table[i] = b.float(values[r.IntN(len(values))] + float64(r.IntN(2))*r.NormFloat64())
		}
		return b.Read(b.Array(table), []ir.Node{index, last}[r.IntN(2)])
	}
	x := term(1 + r.IntN(2))
	simulator := ir.NewSimulator(b.System(), x)
	simulator.Step([]uint64{r.Uint64N(8)})
	simulator.Step([]uint64{r.Uint64N(8)})
	seen := simulator.Value(x)
	for _, cond := range []ir.Node{b.Eq(x, b.Const(seen, 32)), b.Eq(x, b.Const(seen+1, 32)), b.less(b.Const(seen, 32), x)} {
		b.AddGoal(ir.Goal{Cond: cond})
	}
	return b.System()
}

func TestDeferredFloatsAgreeWithEnumeration(t *testing.T) {
	seen := map[sat.Status]int{}
	for seed := range *systems / 2 {
		sys := floatSystem(seed)
		search := bmc.NewSearch(work.NewMeter(nil), &model.Slice{Sys: sys}, sat.NewCDCL())
		search.Defer()
		for g, steps := range arbitrary.Shortest(sys) {
			status, trace := search.Within(work.NewMeter(nil), work.Second*60, g, 2)
			reaches := ir.NewSimulator(sys, sys.Goals[g].Cond).Reaches(trace, sys.Goals[g]) > 0
			if seen[status]++; reaches != (steps > 0) || reaches == (status == sat.Unsat) {
				t.Fatalf("seed %d, goal %d: %v by %v, but the shortest run has %d steps\n%s", seed, g, status, trace, steps, sys)
			}
		}
	}
	if seen[sat.Sat] == 0 || seen[sat.Unsat] == 0 {
		t.Errorf("one answer is missing: %v", seen)
	}
}

// lag is a filter with a gain of 0.02 on an input in -40..150, which needs 132 steps at 130 or
// more to be sure of passing 118. The goal is that it has not after so many.
func lag(steps uint64) func(floatBuilder) ir.Node {
	return func(b floatBuilder) ir.Node {
		x, y, hot := b.ranged(-40, 150), b.State("y", single), b.State("hot", ir.Type{Kind: ir.Unsigned, Width: 8})
		b.Define(y, b.float(20), b.Binary(ir.OpFAdd, y, b.Binary(ir.OpFMul, b.Binary(ir.OpFSub, x, y), b.float(0.02))))
		b.Define(hot, b.Const(0, 8), b.Ite(b.less(x, b.float(130)), b.Const(0, 8), b.Ite(b.ULt(hot, b.Const(steps, 8)), b.Add(hot, b.Const(1, 8)), hot)))
		return b.And(b.Eq(hot, b.Const(steps, 8)), b.less(y, b.float(118)))
	}
}

func TestAFilterIsFollowedToItsVeryDeadline(t *testing.T) {
	y, steps := float32(-40), uint64(0)
	for ; y < 118; steps++ {
		y += float32((130 - y) * 0.02)
	}
	if r := decideOne(t, 1<<Boxes, time.Minute, lag(steps)); r.Status != ir.Unreachable {
		t.Errorf("after %d steps: %+v", steps, r)
	}
	if r := decideOne(t, 1<<Boxes, time.Minute, lag(steps-1)); r.Status != ir.Unknown {
		t.Errorf("after %d steps: %+v", steps-1, r)
	}
	if r := decideOne(t, 1<<Simulation, time.Minute, lag(steps-1)); r.Status != ir.Reached {
		t.Errorf("after %d steps: %+v", steps-1, r)
	}
}

func TestSimulationClimbsToOneValueInAQuadrillion(t *testing.T) {
	r := decideOne(t, 1<<Simulation, time.Minute, func(b floatBuilder) ir.Node {
		x := b.Input(ir.Var{Name: "x", Type: ir.Type{Kind: ir.Unsigned, Width: 64}, Range: &ir.Range{Max: 1 << 50}})
		return b.Eq(b.Add(b.Mul(x, b.Const(3, 64)), b.Binary(ir.OpUDiv, x, b.Const(7, 64))), b.Const(22*987_654_321_987, 64))
	})
	if r.Status != ir.Reached {
		t.Errorf("%+v", r)
	}
}
