package invariant

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/ir"
)

// kinship tells which registers are worth relating at first: those of which one
// depends on the other, and any with the counters and flags next to the goal. Between
// parts that run side by side, samples show only chance relations.
// The zero value relates all.
type kinship map[model.Reg]map[model.Reg]bool // by register, those that it depends on

func findKin(slice *model.Slice, marks *model.Landmarks, registers int) kinship {
	const watching = 2
	k, watchers := kinship{}, 0
	for _, r := range slice.Regs[:min(len(slice.Regs), registers)] {
		state := r.In(slice.Sys)
		if (marks.Counts[r] || state.Type.Width == 1) && watchers < watching || slice.Sys.Op(state.Node) == ir.OpParam {
			watchers++
			continue
		}
		k[r] = map[model.Reg]bool{}
		for _, n := range slice.Sys.Cone(state.Node) {
			if other, ok := model.RegOf(slice.Sys, n); ok {
				k[r][other] = true
			}
		}
	}
	return k
}

func (k kinship) related(x, y model.Reg) bool {
	return slices.ContainsFunc([][2]model.Reg{{x, y}, {y, x}}, func(pair [2]model.Reg) bool { return k[pair[0]] == nil || k[pair[0]][pair[1]] })
}
