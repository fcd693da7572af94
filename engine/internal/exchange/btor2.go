package exchange

import (
	"fmt"
	"io"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/blast"
	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// btor numbers the lines of a BTOR2 file, and writes each only once.
type btor struct {
	sys   *ir.System
	text  []byte
	count int
	lines map[string]int
	ids   []int // by node
}

// WriteBTOR2 writes BTOR2 (Niemetz et al., 2018), with a bad state for each goal.
// The format has no floats, so their operators are written as gates.
func WriteBTOR2(w io.Writer, sys *ir.System, goals []int) error {
	sys = plain(sys, goals)
	b := &btor{sys: sys, lines: map[string]int{}, ids: make([]int, sys.Len())}
	var roots []ir.Node
	for _, goal := range sys.Goals {
		roots = append(roots, goal.Cond)
	}
	cone := sys.Cone(roots...)
	for _, constantsFirst := range []bool{true, false} { // an initial value must precede its state
		for _, n := range cone {
			if sys.Op(n) == ir.OpConst == constantsFirst && sys.Op(n) != ir.OpArray {
				b.ids[n] = b.node(n)
			}
		}
	}
	for _, state := range sys.States {
		if id, sort := b.ids[state.Node], b.sort(state.Type.Width); id != 0 {
			b.line(fmt.Sprintf("init %d %d %d", sort, id, b.ids[state.Init]))
			b.line(fmt.Sprintf("next %d %d %d", sort, id, b.ids[state.Next]))
		}
	}
	for _, goal := range sys.Goals {
		b.add(fmt.Sprintf("bad %d %s", b.ids[goal.Cond], symbol(goal.Name)))
	}
	_, err := w.Write(b.text)
	return err
}

func (b *btor) add(line string) int {
	b.count++
	b.text = fmt.Appendf(b.text, "%d %s\n", b.count, line)
	return b.count
}

func (b *btor) line(line string) int {
	if b.lines[line] == 0 {
		b.lines[line] = b.add(line)
	}
	return b.lines[line]
}

func (b *btor) sort(width int) int { return b.line(fmt.Sprint("sort bitvec ", width)) }

func (b *btor) op(name string, width int, args ...int) int {
	line := fmt.Sprint(name, " ", b.sort(width))
	for _, arg := range args {
		line += fmt.Sprint(" ", arg)
	}
	return b.line(line)
}

func (b *btor) constant(value uint64, width int) int {
	return b.line(fmt.Sprintf("constd %d %d", b.sort(width), value))
}

var btorNames = map[ir.Op]string{ir.OpShl: "sll", ir.OpLShr: "srl", ir.OpAShr: "sra", ir.OpZExt: "uext"}

func (b *btor) node(n ir.Node) int {
	sys := b.sys
	op, width, imm, operands := sys.Op(n), sys.Width(n), sys.Imm(n), sys.Args(n)
	var args []int
	for _, operand := range operands {
		args = append(args, b.ids[operand])
	}
	switch {
	case op == ir.OpConst:
		return b.constant(imm, width)
	case op == ir.OpInput:
		return b.add(fmt.Sprintf("input %d %s", b.sort(width), symbol(sys.Inputs[imm].Name)))
	case op == ir.OpFLibrary:
		return b.add(fmt.Sprintf("input %d %s", b.sort(width), callName(sys, n)))
	case op == ir.OpState:
		return b.add(fmt.Sprintf("state %d %s", b.sort(width), symbol(sys.States[imm].Name)))
	case op == ir.OpExtract:
		return b.op("slice", width, args[0], int(imm)+width-1, int(imm))
	case op == ir.OpRead:
		return b.read(operands[0], operands[1])
	case op >= ir.OpFAdd:
		return b.gates(n)
	case op == ir.OpZExt || op == ir.OpSExt:
		args = append(args, width-sys.Width(operands[0]))
	}
	if name, ok := btorNames[op]; ok {
		return b.op(name, width, args...)
	}
	return b.op(op.String(), width, args...)
}

func (b *btor) read(array, index ir.Node) int {
	width, indexWidth := b.sys.Width(array), b.sys.Width(index)
	value := b.constant(0, width)
	for i, element := range slices.Backward(b.sys.Args(array)) {
		if uint64(i) <= ir.Mask(indexWidth) {
			value = b.op("ite", width, b.op("eq", 1, b.ids[index], b.constant(uint64(i), indexWidth)), b.ids[element], value)
		}
	}
	return value
}

func (b *btor) gates(n ir.Node) int {
	sys, blaster := b.sys, blast.Blaster{Circuit: circuit.New(work.NewMeter(nil))}
	bits := map[circuit.Lit]int{}
	var words []blast.Word
	for _, operand := range sys.Args(n) {
		w := blast.Const(int64(sys.Imm(operand)), sys.Width(operand))
		if sys.Op(operand) != ir.OpConst {
			w = blaster.FreeWord(len(w))
			for i, l := range w {
				bits[l] = b.op("slice", 1, b.ids[operand], i, i)
			}
		}
		words = append(words, w)
	}
	id := func(l circuit.Lit) int {
		if l <= circuit.True {
			return b.constant(uint64(l), 1)
		}
		return int(l/2) * int(1-2*(l&1)) // a negative number is a negation
	}
	graph := circuit.AndGraph{
		Free: func(l circuit.Lit) circuit.Lit { return circuit.Lit(2 * bits[l]) },
		And:  func(x, y circuit.Lit) circuit.Lit { return circuit.Lit(2 * b.op("and", 1, id(x), id(y))) },
	}
	var word int
	for i, l := range blaster.Apply(sys.Op(n), sys.Width(n), sys.Imm(n), words[0], words[len(words)-1]) {
		if bit := id(graph.Of(blaster.Circuit, l)); i == 0 {
			word = bit
		} else {
			word = b.op("concat", i+1, bit, word)
		}
	}
	return word
}
