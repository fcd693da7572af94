package unroll

import (
	"math/rand/v2"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/blast"
	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

func TestSpansHoldEveryResult(t *testing.T) {
	r, narrowed := rand.New(rand.NewPCG(1, 0)), 0
	for range 200_000 {
		from := []int{1, 2, 3, 5, 8, 32, 63, 64}[r.IntN(8)]
		near := func() uint64 { return (r.Uint64N(2)<<(from-1) + r.Uint64N(9) - 4) & ir.Mask(from) }
		draw := func() (signal, uint64) {
			a, b, c := near(), near(), near()
			return signal{make(blast.Word, from), span{min(a, b, c), max(a, b, c)}}, a
		}
		op, width, imm := []ir.Op{ir.OpAdd, ir.OpSub, ir.OpExtract, ir.OpZExt, ir.OpSExt, ir.OpEq, ir.OpULt, ir.OpSLt}[r.IntN(8)], from, 0
		x, a := draw()
		y, b := draw()
		switch op {
		case ir.OpExtract:
			imm = r.IntN(from)
			width, y, b = 1+r.IntN(from-imm), x, a
		case ir.OpZExt, ir.OpSExt:
			width, y, b = from+r.IntN(65-from), x, a
		case ir.OpEq, ir.OpULt, ir.OpSLt:
			width = 1
		}
		s := spanOf(op, width, uint64(imm), x, y)
		if got := ir.Apply(op, width, from, uint64(imm), a, b); got < s.lo || got > s.hi || s.hi > ir.Mask(width) {
			t.Fatalf("%v of %d in %v and %d in %v, at %d bits, is %d and not in %v", op, a, x.span, b, y.span, from, got, s)
		}
		if s != (span{0, ir.Mask(width)}) {
			narrowed++
		}
	}
	if narrowed < 10_000 {
		t.Errorf("only %d spans say anything", narrowed)
	}
}

func TestACounterCannotOutrunTheSteps(t *testing.T) {
	const limit = 40
	b := ir.NewBuilder()
	on := b.Input(ir.Var{Name: "on", Type: ir.Type{Kind: ir.Unsigned, Width: 1}})
	count := b.State("count", ir.Type{Kind: ir.Unsigned, Width: 16})
	b.Define(count, b.Const(0, 16), b.Ite(on, b.Add(count, b.Const(1, 16)), b.Const(0, 16)))
	b.AddGoal(ir.Goal{Name: "full", Cond: b.Eq(count, b.Const(limit, 16)), Guard: ir.True})
	meter := work.NewMeter(nil)
	u := New(meter, &model.Slice{Sys: b.System()}, Initial, sat.NewCDCL())
	if u.Hits(0, limit-1) != circuit.False {
		t.Error("the goal does not fold before the limit")
	}
	if u.Solve(meter, u.Hits(0, limit)) != sat.Sat {
		t.Error("the goal is not reached at the limit")
	}
}

func TestDeferredIntegersGiveTheAnswersOfTheirGates(t *testing.T) {
	r, answers := rand.New(rand.NewPCG(2, 0)), map[sat.Status]int{}
	for range 200 {
		b, word := ir.NewBuilder(), ir.Type{Kind: ir.Signed, Width: 10}
		x, y := b.Input(ir.Var{Name: "x", Type: word}), b.Input(ir.Var{Name: "y", Type: word})
		near := func(n ir.Node, by uint64) ir.Node { return b.ULt(b.Add(n, b.Const(r.Uint64(), 10)), b.Const(by, 10)) }
		op := func() ir.Op { return ir.OpMul + ir.Op(r.IntN(5)) }
		result := b.Binary(op(), b.Binary(op(), x, y), b.Xor(x, y))
		b.AddGoal(ir.Goal{Cond: b.And(b.And(near(x, 40), near(y, 40)), near(result, 200))})
		meter, slice := work.NewMeter(nil), &model.Slice{Sys: b.System()}
		exact, deferring := New(meter, slice, Initial, sat.NewCDCL()), New(meter, slice, Initial, sat.NewCDCL()).Defer()
		want, got := exact.Solve(meter, exact.Hits(0, 0)), deferring.Solve(meter, deferring.Hits(0, 0))
		goal := slice.Sys.Goals[0]
		if answers[got]++; got != want || got == sat.Sat && ir.NewSimulator(slice.Sys, goal.Cond).Reaches(deferring.Trace(1), goal) != 1 {
			t.Fatalf("%v, but the gates say %v\n%s", got, want, slice.Sys)
		}
	}
	if answers[sat.Sat] < 20 || answers[sat.Unsat] < 20 {
		t.Errorf("too one-sided: %v", answers)
	}
}

func TestAStopEndsTheUnrollingOfATableBeforeAnyGate(t *testing.T) {
	b := ir.NewBuilder()
	var elements []ir.Node
	for i := range uint64(100) {
		elements = append(elements, b.Const(i*i, 16))
	}
	read := b.Read(b.Array(elements), b.Input(ir.Var{Name: "i", Type: ir.Type{Kind: ir.Unsigned, Width: 2}}))
	done := make(chan struct{})
	u := New(work.NewMeter(done), &model.Slice{Sys: b.System()}, Initial, sat.NewCDCL())
	close(done)
	defer func() {
		if r := recover(); r != (work.Stop{}) {
			t.Errorf("recovered %v", r)
		}
	}()
	u.Word(read, 0)
}
