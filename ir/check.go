package ir

import (
	"errors"
	"fmt"
)

// illFormed says what is wrong with a node that has operands, or returns "".
func (g *Graph) illFormed(op Op, width int, imm uint64, args []Node) string {
	info := &ops[op]
	if width < 1 || width > MaxWidth {
		return "width out of range"
	}
	if len(args) == 0 || info.arity != variadic && len(args) != info.arity {
		return "wrong number of operands"
	}
	for i, arg := range args {
		switch {
		case arg < False || int(arg) >= g.Len():
			return "missing operand"
		case (g.Op(arg) == OpArray) != (op == OpRead && i == 0):
			return "an array where a value belongs, or the reverse"
		case info.shape == uniform && g.Width(arg) != width,
			info.shape == comparison && (width != 1 || g.Width(arg) != g.Width(args[0])):
			return "widths differ"
		}
	}
	isFloat := func(width int) bool { return width == 32 || width == 64 }
	first := g.Width(args[0])
	fits := (!info.floatArgs || isFloat(first)) && (!info.floatResult || isFloat(width))
	switch op {
	case OpIte:
		fits = first == 1 && g.Width(args[1]) == width && g.Width(args[2]) == width
	case OpZExt, OpSExt:
		fits = first < width
	case OpExtract:
		fits = imm < MaxWidth && int(imm)+width <= first
	case OpConcat:
		fits = first+g.Width(args[1]) == width
	case OpRead:
		fits = first == width
	case OpFLibrary:
		fits = fits && imm < uint64(len(functions))
	case OpFConvert:
		fits = fits && first != width
	}
	if !fits {
		return "widths do not suit the operator"
	}
	return ""
}

// Validate checks what the [Builder] cannot see node by node: that names, types
// and widths agree, and that initial values depend on parameters alone.
func (s *System) Validate() error {
	var problems []error
	rigid := make([]bool, s.Len())
	for n := False; int(n) < s.Len(); n++ {
		rigid[n] = s.Op(n) != OpInput && s.Op(n) != OpState
		for _, arg := range s.Args(n) {
			rigid[n] = rigid[n] && rigid[arg]
		}
	}
	value := func(what, name string, n Node, width int) bool {
		ok := n >= False && int(n) < s.Len() && s.Op(n) != OpArray && s.Width(n) == width
		if !ok {
			problems = append(problems, fmt.Errorf("%s %s is not a value of %d bits", what, name, width))
		}
		return ok
	}
	initial := func(name string, n Node, width int) {
		if value("the initial value of", name, n, width) && !rigid[n] {
			problems = append(problems, fmt.Errorf("the initial value of %s depends on an input or a state", name))
		}
	}
	for _, choices := range [][]Choice{s.Inputs, s.Params} {
		for _, c := range choices {
			if lo, hi := c.Ranks(); lo > hi || hi > Mask(c.Type.Width) {
				problems = append(problems, fmt.Errorf("the range of %s is empty", c.Name))
			}
		}
	}
	for _, state := range s.States {
		initial(state.Name, state.Init, state.Type.Width)
		value("the next value of", state.Name, state.Next, state.Type.Width)
	}
	for _, signal := range s.Signals {
		initial(signal.Name, signal.Initial, signal.Type.Width)
		value("signal", signal.Name, signal.Node, signal.Type.Width)
	}
	for i, constraint := range s.Constraints {
		value("constraint", fmt.Sprint(i), constraint, 1)
	}
	for _, goal := range s.Goals {
		value("goal", goal.Name, goal.Cond, 1)
		value("the guard of goal", goal.Name, goal.Guard, 1)
	}
	return errors.Join(problems...)
}
