package survey

import (
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/tree"
)

// part is a part of a variable, with what is known of it and of all around it.
type part struct {
	tree.Part
	spelling
	first    int64        // its Offset, were it in the first element of each array
	hint     Role         // from the name of the innermost struct that suggests one
	readOnly bool         // within a struct of which the step reads some and writes nothing
	values   *tree.Object // whose initialiser gives it its value, if any does
}

func (p part) usedBy(u uses) use {
	p.Offset = p.first
	return u.of(p.Part)
}

// role classifies a number, and may say why. It is 0 for what is of no interest.
func (s *surveyor) role(p part) (Role, string) {
	o, step, init := p.Object, p.usedBy(s.step), p.usedBy(s.init)
	stepTakes := slices.Contains(s.Harness.Step.Args, o)
	switch {
	case o == s.Harness.Result:
		return Output, ""
	case stepTakes && !o.Pointee:
		return Input, ""
	case step&^indexed == read|zeroed && (p.hint == Input || p.usedBy(s.others)&set != 0 || p.volatile):
		return Input, "the step clears it"
	case step&read != 0 && step&written != 0 && p.usedBy(s.others)&set != 0 && isRequest(o.Name+p.Path):
		return Input, "another function sets it, and the step takes it"
	case step&written != 0 && p.hint != State && (o.Storage == tree.External || o.Storage == tree.Argument):
		return Output, ""
	case step&written != 0:
		return State, ""
	case o.Storage == tree.LocalStatic:
		return 0, ""
	case p.hint == Input && !p.Const && p.readOnly && step&read == 0:
		return Input, "never read"
	case p.hint == Input && !p.Const && step&read != 0:
		return Input, ""
	case p.hint == Output && step&read == 0 && s.step.of(o.Whole()) != 0:
		return Output, "the step never writes it"
	case init&set != 0 && step&read != 0:
		return State, "only init sets it"
	case init&set != 0 || (step|init)&read == 0 && !p.readOnly:
		return 0, ""
	}
	return s.unwritten(p, step, init)
}

// unwritten classifies a number to which neither init nor step gives a value, but perhaps zero.
func (s *surveyor) unwritten(p part, step, init use) (Role, string) {
	o := p.Object
	constant := p.Const && o.Storage != tree.Argument
	outside := p.usedBy(s.others)&set != 0 || p.volatile && !constant
	tuned := constant || p.hint == Calibration || !outside && !s.startsAtZero(o) || step&read == 0 && init&read != 0
	switch {
	case p.hint == State || p.hint == Output && !outside, init&zeroed != 0 && tuned:
		return 0, ""
	case constant && o.Defined && !p.volatile && p.hint != Calibration:
		return 0, ""
	case tuned && (step|init)&read == 0:
		return 0, ""
	case tuned && !o.Defined:
		return Calibration, "no source defines it"
	case tuned:
		return Calibration, ""
	case init&zeroed != 0 && !outside && o.Storage == tree.FileStatic:
		return 0, ""
	case step&read == 0:
		return Input, "never read"
	case s.step.of(o.Whole())&written != 0:
		return Input, "or a calibration, if it never changes"
	default:
		return Input, ""
	}
}

// settle orders the signals by their roles. Where some outputs are named as such,
// other variables that the step reads back are its state.
func (s *surveyor) settle(signals []Signal) {
	rank := func(signal Signal) int {
		if signal.rereads {
			return 2*int(signal.Role) + 1
		}
		return 2 * int(signal.Role)
	}
	for i, signal := range signals {
		if signal.rereads && s.namedOutputs {
			signals[i].Role = State
		}
	}
	slices.SortStableFunc(signals, func(a, b Signal) int { return rank(a) - rank(b) })
}
