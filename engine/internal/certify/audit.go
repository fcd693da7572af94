package certify

import (
	"cmp"
	"errors"

	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/sat/drup"
	"github.com/vigil-c/vigil/engine/internal/work"
)

// Audit makes solvers of Vigil's own, and has a separate checker follow each of their Unsat answers.
type Audit struct{ err error }

// Err returns nil if every Unsat answer so far was borne out.
func (a *Audit) Err() error { return a.err }

// NewSolver returns a solver under the audit.
func (a *Audit) NewSolver() sat.Solver {
	s := &audited{audit: a}
	s.Solver = sat.NewProving(&s.checker)
	return s
}

type audited struct {
	sat.Solver
	audit   *Audit
	checker drup.Checker[sat.Lit]
}

func (s *audited) Solve(meter *work.Meter, assumptions ...sat.Lit) sat.Status {
	status := s.Solver.Solve(meter, assumptions...)
	if status != sat.Unsat {
		return status
	}
	denial := make([]sat.Lit, len(assumptions))
	for i, l := range assumptions {
		denial[i] = l.Not()
	}
	if !s.checker.Implies(denial) {
		s.audit.err = cmp.Or(s.audit.err, s.checker.Err(), errors.New("the solver's clauses do not refute the query"))
	}
	return status
}
