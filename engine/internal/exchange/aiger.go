package exchange

import (
	"encoding/binary"
	"fmt"
	"io"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/unroll"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// WriteAIGER writes binary AIGER 1.0 (Biere, 2007), with an output for each goal.
// Its latches start at 0, so a bit that starts at 1 is stored inverted.
func WriteAIGER(w io.Writer, sys *ir.System, goals []int) error {
	sys = plain(sys, goals)
	u := unroll.New(work.NewMeter(nil), &model.Slice{Sys: sys}, unroll.Anywhere, sat.NewCDCL())
	numbers := map[circuit.Lit]circuit.Lit{}
	var symbols, body, gates []byte
	declare := func(kind byte, from int, name string, n ir.Node, inverted uint64) {
		for i, l := range u.Word(n, 0) {
			symbols = fmt.Appendf(symbols, "%c%d %s[%d]\n", kind, len(numbers)-from, symbol(name), i)
			numbers[l] = circuit.Lit(2 * (len(numbers) + 1)).NotIf(inverted>>i&1 != 0)
		}
	}
	for _, input := range sys.Inputs {
		declare('i', 0, input.Name, input.Node, 0)
	}
	for n := ir.False; int(n) < sys.Len(); n++ {
		// Calls whose operands are the same gates share their word.
		if sys.Op(n) == ir.OpFLibrary && numbers[u.Bool(n, 0)] == 0 {
			declare('i', 0, callName(sys, n), n, 0)
		}
	}
	inputs := len(numbers)
	for _, state := range sys.States {
		declare('l', inputs, state.Name, state.Node, sys.Imm(state.Init))
	}

	ands := map[[2]circuit.Lit]circuit.Lit{}
	graph := circuit.AndGraph{Free: func(l circuit.Lit) circuit.Lit { return numbers[l] }, And: func(x, y circuit.Lit) circuit.Lit {
		key := [2]circuit.Lit{max(x, y), min(x, y)}
		if ands[key] == 0 {
			ands[key] = circuit.Lit(2 * (len(numbers) + len(ands) + 1))
			gates = binary.AppendUvarint(binary.AppendUvarint(gates, uint64(ands[key]-key[0])), uint64(key[0]-key[1]))
		}
		return ands[key]
	}}
	for _, state := range sys.States {
		for i, l := range u.Word(state.Next, 0) {
			body = fmt.Appendf(body, "%d\n", graph.Of(u.Circuit, l.NotIf(sys.Imm(state.Init)>>i&1 != 0)))
		}
	}
	for i, goal := range sys.Goals {
		body = fmt.Appendf(body, "%d\n", graph.Of(u.Circuit, u.Bool(goal.Cond, 0)))
		symbols = fmt.Appendf(symbols, "o%d %s\n", i, symbol(goal.Name))
	}
	_, err := fmt.Fprintf(w, "aig %d %d %d %d %d\n%s%s%s",
		len(numbers)+len(ands), inputs, len(numbers)-inputs, len(sys.Goals), len(ands), body, gates, symbols)
	return err
}
