package machine

import (
	"fmt"

	"github.com/vigil-c/vigil/report"
)

// row is a requirement with its answer.
type row struct {
	formal   string
	verdict  report.Verdict
	shortest int // of a violation
	basis    string
}

func (m *Machine) require(timed, guarded int) {
	add := func(verdict report.Verdict, shortest int, basis, format string, args ...any) {
		m.rows = append(m.rows, row{fmt.Sprintf(format, args...), verdict, shortest, "by construction: " + basis})
	}
	const (
		never  = "the unit shall never satisfy mode == S%d"
		leaves = "when mode == S%d, the unit shall within %d steps satisfy mode != S%[1]d"
		dwells = "when mode == S%d, the unit shall for %d steps satisfy mode != S%d"
		window = "whenever prev(mode) == S%d && mode == S%d, the unit shall immediately satisfy in[%d] >= %d && in[%[3]d] <= %[5]d"
	)
	last, t, g := len(m.forward)-1, m.forward[timed], m.forward[guarded]
	add(report.Violated, m.depth(last), "the end of the chain", never, m.forward[last].From)
	add(report.Proved, 0, "only dead edges lead there", never, m.dead[2])
	add(report.Vacuous, 0, "the state before times out first", leaves, m.dead[0], 2)
	add(report.Proved, 0, "the time-out", leaves, t.From, t.Wait)
	add(report.Violated, m.depth(timed+1)-1, "one step less than the time-out", leaves, t.From, t.Wait-1)
	add(report.Proved, 0, "the wait", dwells, g.From, g.Wait-1, g.To)
	add(report.Violated, m.depth(guarded+1), "one step more than the wait", dwells, g.From, g.Wait, g.To)
	add(report.Proved, 0, "the guard", window, g.From, g.To, g.Input, g.Low, g.High)
	add(report.Violated, m.depth(guarded+1), "one less than the guard", window, g.From, g.To, g.Input, g.Low, g.High-1)
}
