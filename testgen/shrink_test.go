package testgen

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/vigil-c/vigil/ir"
)

// overload counts the steps with current above 500 while on is set, and reaches
// its goal at the 300th in a row. Its third input does nothing.
func overload() *ir.System {
	b, word := ir.NewBuilder(), ir.Type{Kind: ir.Signed, Width: 16}
	k := func(v uint64) ir.Node { return b.Const(v, 16) }
	on, current := b.Input(ir.Var{Name: "on", Type: ir.Boolean}), b.Input(ir.Var{Name: "current", Type: word})
	b.Input(ir.Var{Name: "noise", Type: word, Range: &ir.Range{Min: 7, Max: 900}})
	count := b.State("count", word)
	next := b.Ite(b.And(on, b.SLt(k(500), current)), b.Add(count, k(1)), k(0))
	b.Define(count, k(0), next)
	b.AddSignal(ir.Signal{Name: "count", Type: word, Node: next, Initial: k(0)})
	b.AddGoal(ir.Goal{Cond: b.Eq(next, k(300))})
	return b.System()
}

func TestShrinkingFindsThePlainestRun(t *testing.T) {
	sys := overload()
	want := ir.Trace{Stretches: []ir.Stretch{{Inputs: []uint64{1, 501, 7}, Steps: 300}}}
	for seed := range uint64(20) {
		r, trace := rand.New(rand.NewPCG(seed, 0)), RandomTrace(t.Context(), sys, 2000, seed)
		for range 300 {
			trace.Hold([]uint64{1, 501 + r.Uint64N(9000), 7 + r.Uint64N(800)}, 1)
		}
		trace = trace.Prefix(ir.NewSimulator(sys, sys.Goals[0].Cond).Reaches(trace, sys.Goals[0]))
		if got := Shrink(t.Context(), sys, sys.Goals[0], trace); !reflect.DeepEqual(got.Stretches, want.Stretches) {
			t.Errorf("seed %d: got %v", seed, got)
		}
	}
}

func TestAVectorHasARowForEachStep(t *testing.T) {
	sys := overload()
	trace := ir.Trace{Stretches: []ir.Stretch{{Inputs: []uint64{1, 600, 7}, Steps: 2}, {Inputs: []uint64{1, 0xFFFF, 8}, Steps: 1}}}
	var got strings.Builder
	err := Record(sys, trace, sys.Signals).WriteVector(&got, 2500*time.Microsecond, []string{"count", "on"})
	want := "step,time_ms,on,current,noise,count\n0,0,1,600,7,1\n1,2.5,1,600,7,2\n2,5,1,-1,8,0\n"
	if err != nil || got.String() != want {
		t.Errorf("got\n%s%v", &got, err)
	}
}

func TestShrinkingCutsWholeRoundsOfACycle(t *testing.T) {
	b, word := ir.NewBuilder(), ir.Type{Kind: ir.Unsigned, Width: 16}
	k := func(v uint64) ir.Node { return b.Const(v, 16) }
	press, phase := b.Input(ir.Var{Name: "press", Type: ir.Boolean}), b.State("phase", word)
	pressed := b.State("pressed", ir.Boolean)
	b.Define(phase, k(0), b.Ite(b.Eq(phase, k(6500)), k(0), b.Add(phase, k(1))))
	b.Define(pressed, ir.False, press)
	b.AddGoal(ir.Goal{Cond: b.And(b.And(press, b.Not(pressed)), b.Eq(phase, k(499)))})
	sys := b.System()
	long := ir.Trace{Stretches: []ir.Stretch{{Inputs: []uint64{0}, Steps: 3*6501 + 499}, {Inputs: []uint64{1}, Steps: 1}}}
	if got := Shrink(t.Context(), sys, sys.Goals[0], long); got.Len() != 500 {
		t.Errorf("got %v", got)
	}
}
