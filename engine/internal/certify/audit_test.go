package certify

import (
	"testing"

	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
)

// liar answers Unsat to everything.
type liar struct{ sat.Solver }

func (liar) Solve(*work.Meter, ...sat.Lit) sat.Status { return sat.Unsat }

func TestAnAuditFollowsEachUnsatAnswer(t *testing.T) {
	var audit Audit
	s, meter := audit.NewSolver(), work.NewMeter(nil)
	x, y, z := s.NewLit(), s.NewLit(), s.NewLit()
	left, right := s.Gate(sat.Xor, s.Gate(sat.Xor, x, y), z), s.Gate(sat.Xor, x, s.Gate(sat.Xor, y, z))
	if s.Solve(meter, left, right.Not()) != sat.Unsat || s.Solve(meter, left, right) != sat.Sat || audit.Err() != nil {
		t.Fatalf("true answers: %v", audit.Err())
	}
	s.(*audited).Solver = liar{}
	if s.Solve(meter, left, right); audit.Err() == nil {
		t.Error("a false answer passes")
	}
}
