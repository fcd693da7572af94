package portfolio

import (
	"context"
	"testing"
	"time"

	"github.com/vigil-c/vigil/ir"
)

// machine builds a system from words that start at zero.
type machine struct{ *ir.Builder }

func (m machine) word(name string, width int) ir.Node {
	return m.State(name, ir.Type{Kind: ir.Unsigned, Width: width})
}

func (m machine) flag(name string) ir.Node { return m.Input(ir.Var{Name: name, Type: ir.Boolean}) }

func (m machine) like(x ir.Node, value uint64) ir.Node { return m.Const(value, m.Width(x)) }

func (m machine) plus(x ir.Node, value uint64) ir.Node { return m.Add(x, m.like(x, value)) }

func (m machine) is(x ir.Node, value uint64) ir.Node { return m.Eq(x, m.like(x, value)) }

func (m machine) set(x, next ir.Node) { m.Define(x, m.like(x, 0), next) }

// wrapping counts modulo a period while enabled, and returns when it wraps.
func (m machine) wrapping(x ir.Node, period uint64, enabled, reset ir.Node) ir.Node {
	wraps := m.And(enabled, m.is(x, period-1))
	m.set(x, m.Ite(m.Or(reset, wraps), m.like(x, 0), m.Ite(enabled, m.plus(x, 1), x)))
	return wraps
}

// heaters return when a heater that has been started must go off: after 18,000 steps.
var heaters = map[string]func(m machine, on ir.Node) ir.Node{
	"milliseconds": func(m machine, on ir.Node) ir.Node {
		ms := m.word("ms", 32)
		m.set(ms, m.Ite(on, m.plus(ms, 10), m.like(ms, 0)))
		return m.ULt(m.like(ms, 179_980), ms)
	},
	"a cascade": func(m machine, on ir.Node) ir.Node {
		second := m.wrapping(m.word("ticks", 8), 100, on, m.Not(on))
		minute := m.wrapping(m.word("seconds", 8), 60, second, m.Not(on))
		return m.wrapping(m.word("minutes", 8), 3, minute, m.Not(on))
	},
	"a stamp": func(m machine, on ir.Node) ir.Node {
		now, stamp := m.word("now", 32), m.word("stamp", 32)
		m.set(now, m.plus(now, 5))
		m.set(stamp, m.Ite(on, stamp, now))
		return m.ULt(m.like(now, 89_999), m.Sub(now, stamp))
	},
	"a deadline": func(m machine, on ir.Node) ir.Node {
		now, deadline := m.word("now", 16), m.word("deadline", 16)
		m.set(now, m.plus(now, 1))
		m.set(deadline, m.Ite(on, deadline, m.plus(now, 18_000)))
		return m.Not(m.SLt(m.Sub(now, deadline), m.like(now, 0)))
	},
}

func decideByInvariants(t *testing.T, sys *ir.System) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // a hang fails as an unknown
	defer cancel()
	results, err := Run(ctx, sys, []int{0, 1}, Options{Engines: 1<<Simulation | 1<<Invariants | 1<<Induction, Jobs: 1})
	if err != nil || results[0].Status != ir.Unreachable || results[1].Status != ir.Reached {
		t.Fatalf("%s and %s, %v", results[0].Status, results[1].Status, err)
	}
}

func TestClocksAreTiedToTheObserver(t *testing.T) {
	for name, expired := range heaters {
		t.Run(name, func(t *testing.T) {
			m := machine{ir.NewBuilder()}
			on, waited := m.word("on", 1), m.word("waited", 15)
			m.set(on, m.Ite(on, m.Not(m.Or(expired(m, on), m.flag("stop"))), m.flag("start")))
			m.set(waited, m.Ite(on, m.Ite(m.is(waited, 18_000), waited, m.plus(waited, 1)), m.like(waited, 0)))
			m.AddGoal(ir.Goal{Cond: m.And(on, m.is(waited, 18_000))})
			m.AddGoal(ir.Goal{Cond: m.And(on, m.is(waited, 17_999))})
			decideByInvariants(t, m.System())
		})
	}
}

func TestARingBufferKeepsItsBalance(t *testing.T) {
	const size = 100
	m := machine{ir.NewBuilder()}
	head, tail, count := m.word("head", 8), m.word("tail", 8), m.word("count", 8)
	put, get := m.And(m.flag("put"), m.Not(m.is(count, size))), m.And(m.flag("get"), m.NonZero(count))
	m.wrapping(head, size, put, ir.False)
	m.wrapping(tail, size, get, ir.False)
	m.set(count, m.Sub(m.Add(count, m.Resize(put, 8, false)), m.Resize(get, 8, false)))
	m.AddGoal(ir.Goal{Cond: m.And(m.Eq(head, tail), m.is(count, size/2))})
	m.AddGoal(ir.Goal{Cond: m.And(m.Eq(head, tail), m.is(count, size))})
	decideByInvariants(t, m.System())
}

func TestARunningSumEqualsItsAddends(t *testing.T) {
	const size = 8
	m := machine{ir.NewBuilder()}
	sample := m.Input(ir.Var{Name: "sample", Type: ir.Type{Kind: ir.Unsigned, Width: 8}, Range: &ir.Range{Max: 250}})
	sum, at := m.word("sum", 16), m.word("at", 3)
	var window []ir.Node
	for i := range uint64(size) {
		window = append(window, m.word("window", 8))
		m.set(window[i], m.Ite(m.is(at, i), sample, window[i]))
	}
	m.set(at, m.plus(at, 1))
	m.set(sum, m.Add(m.Sub(sum, m.Resize(m.Read(m.Array(window), at), 16, false)), m.Resize(sample, 16, false)))
	m.AddGoal(ir.Goal{Cond: m.ULt(m.like(sum, size*250), sum)})
	m.AddGoal(ir.Goal{Cond: m.is(sum, size*250)})
	decideByInvariants(t, m.System())
}

func TestLeapsFindAKeyAtTheEndOfALongWait(t *testing.T) {
	const wait = 65_000
	m := machine{ir.NewBuilder()}
	key, waited := m.Input(ir.Var{Name: "key", Type: ir.Type{Kind: ir.Unsigned, Width: 32}}), m.word("waited", 32)
	m.set(waited, m.Ite(m.is(m.Mul(key, m.like(key, 40_503)), 0xC0FFEE), m.plus(waited, 10), m.like(waited, 0)))
	m.AddGoal(ir.Goal{Cond: m.And(m.is(waited, 10*wait), m.is(key, 7))})
	results, err := Run(t.Context(), m.System(), []int{0}, Options{Engines: 1 << Leaps, Jobs: 1})
	if err != nil || results[0].Trace.Len() <= wait {
		t.Fatalf("%s in %d steps, %v", results[0].Status, results[0].Trace.Len(), err)
	}
}

func TestAnIntegratorTakesAtLeastItsLeastStep(t *testing.T) {
	m := machine{ir.NewBuilder()}
	deviation := m.Resize(m.Input(ir.Var{Name: "deviation", Type: ir.Type{Kind: ir.Unsigned, Width: 8}}), 32, false)
	integral, waited := m.word("integral", 32), m.word("waited", 12)
	waiting := m.And(m.ULt(m.like(deviation, 49), deviation), m.ULt(integral, m.like(integral, 50*7*2000)))
	m.set(integral, m.Ite(waiting, m.Add(integral, m.Mul(deviation, m.like(deviation, 7))), m.like(integral, 0)))
	m.set(waited, m.Ite(waiting, m.plus(waited, 1), m.like(waited, 0)))
	m.AddGoal(ir.Goal{Cond: m.is(waited, 2001)})
	m.AddGoal(ir.Goal{Cond: m.is(waited, 2000)})
	decideByInvariants(t, m.System())
}

func TestAnOutputIsItsFixedPointStateShifted(t *testing.T) {
	m := machine{ir.NewBuilder()}
	state, output := m.word("state", 24), m.word("output", 16)
	moves, up := m.flag("moves"), m.flag("up")
	next := m.Ite(up, m.Ite(m.ULt(state, m.like(state, 1<<23)), m.plus(state, 200), state), m.Ite(m.ULt(state, m.like(state, 77)), state, m.Sub(state, m.like(state, 77))))
	shown := m.Ite(moves, m.Extract(next, 8, 16), output)
	m.set(state, m.Ite(moves, next, state))
	m.set(output, shown)
	m.AddGoal(ir.Goal{Cond: m.ULt(m.plus(output, 1), shown)})
	m.AddGoal(ir.Goal{Cond: m.ULt(output, shown)})
	decideByInvariants(t, m.System())
}

// The count rises only by a round of three stimuli, and any other one clears it.
func TestSimulationRepeatsWhatMadeProgress(t *testing.T) {
	m := machine{ir.NewBuilder()}
	key, phase, rounds := m.Input(ir.Var{Name: "key", Type: ir.Type{Kind: ir.Unsigned, Width: 2}}), m.word("phase", 2), m.word("rounds", 16)
	wrong := m.Not(m.Eq(key, phase))
	m.wrapping(rounds, 60_000, m.wrapping(phase, 3, ir.True, wrong), wrong)
	m.AddGoal(ir.Goal{Cond: m.is(rounds, 30_000)})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // a hang fails as an unknown
	defer cancel()
	if results, err := Run(ctx, m.System(), []int{0}, Options{Engines: 1 << Simulation, Jobs: 1}); err != nil || results[0].Status != ir.Reached {
		t.Fatalf("%s, %v", results[0].Status, err)
	}
}
