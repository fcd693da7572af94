package ir

import (
	"fmt"
	"strings"
)

// String returns the text form of the system, one line for each live node. It
// is for people and tests, and no stored format.
func (s *System) String() string {
	roots := append([]Node{s.Halt}, s.Constraints...)
	for _, state := range s.States {
		roots = append(roots, state.Node)
	}
	for _, signal := range s.Signals {
		roots = append(roots, signal.Node, signal.Initial)
	}
	for _, goal := range s.Goals {
		roots = append(roots, goal.Cond, goal.Guard)
	}
	var text strings.Builder
	for _, n := range s.Cone(roots...) {
		if s.Op(n) != OpConst {
			fmt.Fprintf(&text, "%s:%d = %s\n", s.operand(n), s.Width(n), s.definition(n))
		}
	}
	for _, state := range s.States {
		fmt.Fprintf(&text, "next %s = %s from %s\n", state.Name, s.operand(state.Next), s.operand(state.Init))
	}
	for _, constraint := range s.Constraints {
		fmt.Fprintf(&text, "constraint %s\n", s.operand(constraint))
	}
	if s.Halt != False {
		fmt.Fprintf(&text, "halt %s\n", s.operand(s.Halt))
	}
	for _, signal := range s.Signals {
		fmt.Fprintf(&text, "signal %s %s = %s from %s\n", signal.Name, signal.Type, s.operand(signal.Node), s.operand(signal.Initial))
	}
	for _, goal := range s.Goals {
		fmt.Fprintf(&text, "goal %s = %s if %s\n", goal.Name, s.operand(goal.Cond), s.operand(goal.Guard))
	}
	return text.String()
}

func (s *System) operand(n Node) string {
	if value, ok := s.Value(n); ok {
		return fmt.Sprint(value)
	}
	return fmt.Sprintf("%%%d", n)
}

func (s *System) definition(n Node) string {
	words := []string{s.Op(n).String()}
	for _, arg := range s.Args(n) {
		words = append(words, s.operand(arg))
	}
	switch imm := s.Imm(n); s.Op(n) {
	case OpInput:
		words = append(words, s.Inputs[imm].describe())
	case OpParam:
		words = append(words, s.Params[imm].describe())
	case OpState:
		words = append(words, s.States[imm].Name, s.States[imm].Type.String())
	case OpFLibrary:
		words = append(words, Function(imm).String())
	case OpExtract, OpFRound:
		words = append(words, fmt.Sprintf("[%d]", imm))
	}
	return strings.Join(words, " ")
}

func (v Var) describe() string {
	if v.Range == nil {
		return fmt.Sprintf("%s %s", v.Name, v.Type)
	}
	return fmt.Sprintf("%s %s %s..%s", v.Name, v.Type, v.Type.Format(v.Range.Min), v.Type.Format(v.Range.Max))
}
