// Package work meters effort. Engines take turns under budgets of work and not
// of time, so a run on one core with one seed repeats exactly.
package work

import "math"

// Units measure work. One unit is meant to take about a nanosecond.
type Units int64

// Handy amounts of work.
const (
	Microsecond Units = 1000
	Millisecond       = 1000 * Microsecond
	Second            = 1000 * Millisecond
	Unlimited   Units = math.MaxInt64 / 2
)

// Meter is the budget of one turn.
type Meter struct {
	Left Units
	Done <-chan struct{} // closed when the whole search must stop
}

// Spend books work that was done.
func (m *Meter) Spend(u Units) { m.Left -= u }

// Exhausted reports whether the turn is over.
func (m *Meter) Exhausted() bool { return m.Left <= 0 || m.Stopped() }

// Stopped reports whether the whole search is over.
func (m *Meter) Stopped() bool {
	select {
	case <-m.Done:
		return true
	default:
		return false
	}
}
