package portfolio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// mend looks for a run near a trace in which a solver has made up the results of
// some calls of the library. It draws anew only what the calls depend on, so the
// solver's answers to narrow conditions elsewhere stay. It returns the run and the
// steps to the goal, or the trace and 0.
func (b board) mend(g int, trace ir.Trace, calls []ir.Node) (ir.Trace, int) {
	const budget = 5 * work.Millisecond
	sys, original := b.sys.System, b.sys.Original
	var inputs, params []int
	for _, n := range sys.Cone(calls...) {
		switch sys.Op(n) {
		case ir.OpInput:
			inputs = append(inputs, int(sys.Imm(n)))
		case ir.OpParam:
			params = append(params, int(sys.Imm(n)))
		}
	}
	goal, draw := original.Goals[g], model.NewDrawer(sys, b.marks, b.Seed+uint64(b.task.spent))
	leaper := ir.NewLeaper(original, goal.Cond, goal.Guard)
	spent := work.Units(0)
	defer func() { b.meter.Spend(spent) }()
	for tries := 1; len(inputs)+len(params) > 0 && spent < budget; tries++ {
		variant := ir.Trace{Params: slices.Clone(trace.Params)}
		for _, i := range params {
			if draw.IntN(2) == 0 {
				variant.Params[i] = draw.Params()[i]
			}
		}
		// A change lasts from one stretch on, or each stretch gets its own.
		from, lasting := draw.IntN(len(trace.Stretches))*draw.IntN(2), draw.IntN(2) == 0
		for k, s := range trace.Stretches {
			s.Inputs = slices.Clone(s.Inputs)
			if k == from || k > from && !lasting {
				draw.Mutate(s.Inputs, inputs)
			} else if k > from {
				for _, i := range inputs {
					s.Inputs[i] = variant.Stretches[from].Inputs[i]
				}
			}
			variant.Stretches = append(variant.Stretches, s)
		}
		if steps := leaper.Reaches(variant, goal); steps > 0 {
			return variant, steps
		}
		spent = work.Units(tries)*work.Microsecond + 10*work.Units(leaper.Work())
	}
	return trace, 0
}

// dependsOnLibrary gives the reason why a goal is unknown. It names the calls that
// only decide whether a run halts where there are no others.
func dependsOnLibrary(sys *ir.System, g int, calls []ir.Node) string {
	if own := (&model.Slice{Sys: sys}).Calls([]int{g}); len(own) > 0 {
		calls = own
	}
	var names []string
	for _, n := range calls {
		names = append(names, ir.Function(sys.Imm(n)).String())
	}
	slices.Sort(names)
	return fmt.Sprintf("it depends on the exact results of %s, of which a proof knows only the range, and no run was found with computed ones",
		strings.Join(slices.Compact(names), ", "))
}
