package merge_test

import (
	"strings"
	"testing"

	"github.com/vigil-c/vigil/engine"
	"github.com/vigil-c/vigil/ir"
	"github.com/vigil-c/vigil/merge"
)

var nibble = ir.Type{Kind: ir.Unsigned, Width: 4}

// counter starts at 3, counts while tick is set, and fails on reaching crashAt.
func counter(crashAt uint64) *ir.System {
	b := ir.NewBuilder()
	tick, count := b.Input(ir.Var{Name: "tick", Type: ir.Boolean}), b.State("count", nibble)
	next := b.Add(count, b.Resize(tick, 4, false))
	b.Define(count, b.Const(3, 4), next)
	b.AddSignal(ir.Signal{Name: "tick", Type: ir.Boolean, Node: tick, Initial: ir.False})
	b.AddSignal(ir.Signal{Name: "count", Type: nibble, Node: next, Initial: b.Const(3, 4)})
	b.HaltIf(b.Eq(next, b.Const(crashAt, 4)))
	b.AddGoal(ir.Goal{Check: ir.Assertion, Cond: b.Eq(next, b.Const(crashAt, 4))})
	return b.System()
}

// gained is true when count is so much above its value before step 0.
func gained(by uint64) (*ir.System, ir.Node) {
	b, count := ir.NewBuilder(), ir.Var{Name: "count", Type: nibble}
	cond := b.Eq(b.Sub(b.Input(count), b.Param(count)), b.Const(by, 4))
	return b.System(), cond
}

func idle() (*ir.System, ir.Node) {
	b := ir.NewBuilder()
	cond := b.Not(b.Input(ir.Var{Name: "tick", Type: ir.Boolean}))
	return b.System(), cond
}

func attach(t *testing.T, m *merge.Merger, observer *ir.System, cond ir.Node) merge.Attached {
	t.Helper()
	attached, err := m.Attach("observer", observer, cond)
	if err != nil {
		t.Fatal(err)
	}
	return attached
}

func decide(t *testing.T, sys *ir.System, goal int) ir.Status {
	t.Helper()
	results, err := engine.Decide(t.Context(), sys, []int{goal}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return results[goal].Status
}

func TestObserversSeeStepsUpToTheFirstError(t *testing.T) {
	for by, want := range map[uint64]ir.Status{3: ir.Reached, 4: ir.Unreachable, 5: ir.Unreachable} {
		m := merge.New(counter(7))
		observer, cond := gained(by)
		goal := attach(t, m, observer, cond).Goal("gained", cond)
		if got := decide(t, m.System(), goal); got != want {
			t.Errorf("gaining %d is %s, want %s", by, got, want)
		}
	}
}

func TestAnAssumptionOnResultsHidesNoError(t *testing.T) {
	for by, want := range map[uint64]ir.Status{3: ir.Unreachable, 4: ir.Reached} {
		m := merge.New(counter(7))
		observer, cond := gained(by)
		attach(t, m, observer, cond).Assume(cond, nil, true)
		if got := decide(t, m.System(), 0); got != want {
			t.Errorf("never gaining %d, the error is %s, want %s", by, got, want)
		}
	}
}

func TestLassoTellsWhetherAssumptionsLast(t *testing.T) {
	m := merge.New(counter(0))
	observer, cond := gained(6)
	attach(t, m, observer, cond).Assume(cond, nil, false)
	if got := decide(t, merge.Lasso(m.System()), 0); got != ir.Reached {
		t.Errorf("a counter that may stop: %s", got)
	}
	observer, cond = idle()
	attach(t, m, observer, cond).Assume(cond, nil, false)
	if got := decide(t, merge.Lasso(m.System()), 0); got != ir.Unreachable {
		t.Errorf("a counter that must go on: %s", got)
	}
}

func TestAMissingSignalIsAnError(t *testing.T) {
	observer, cond := gained(1)
	if _, err := merge.New(ir.NewBuilder().System()).Attach("R-1", observer, cond); err == nil || !strings.Contains(err.Error(), "count") {
		t.Fatal(err)
	}
}
