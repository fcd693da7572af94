package unroll

import (
	"math/rand/v2"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/arbitrary"
	"github.com/vigil-c/vigil/engine/internal/blast"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

func TestBothFormsOfALinearTermHaveItsValue(t *testing.T) {
	for seed := range uint64(100) {
		sys, r := arbitrary.System(seed), rand.New(rand.NewPCG(seed, 0))
		reg := func() model.Reg { return model.Reg(r.IntN(model.Regs(sys))) }
		var c model.Combination
		for range 1 + r.IntN(3) {
			c = append(c, model.Addend{Factor: []int64{1, -1, 2, -4, 7, -100}[r.IntN(6)], X: reg(), Y: reg(), Bits: r.IntN(2) * (1 + r.IntN(5))})
		}
		u, term, meter := New(work.NewMeter(nil), &model.Slice{Sys: sys}, Anywhere, sat.NewCDCL()), c.Term(), work.NewMeter(nil)
		direct, advanced := u.term(term, 1).Resize(64, true), u.advance(term, 1).Resize(64, true)
		if u.Solve(meter, u.words.Equal(direct, advanced).Not()) != sat.Unsat {
			t.Fatalf("seed %d: the forms of %v differ\n%s", seed, c, sys)
		}
		numbers := make([]int64, model.Regs(sys))
		for x := range model.Reg(len(numbers)) {
			u.Include(u.Register(x, 1)...)
		}
		if u.Include(direct...); u.Solve(meter, u.words.Equal(direct, blast.Const(0, 64)).Not()) == sat.Sat {
			for x := range model.Reg(len(numbers)) {
				numbers[x] = model.Number(x.In(sys).Type, u.Read(u.Register(x, 1)))
			}
			if got := ir.SignExtend(u.Read(direct), 64); got != c.Value(numbers) {
				t.Fatalf("seed %d: %v of %v is %d", seed, c, numbers, got)
			}
		}
	}
}
