package survey

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

const (
	maxListed = 64   // signals for one array, if one for all of it would do
	maxValues = 4096 // in an array that is proposed
)

// Unit is a linked program whose objects have their names.
type Unit struct {
	Program   *tree.Program
	Harness   *tree.Harness
	Graph     *Graph
	Spellings map[string]Spellings // by source
	StubOf    func(*tree.Function) *tree.Stub
}

// Findings is what a unit uses.
type Findings struct {
	Signals []Signal // by their roles
	Stubs   []string
	Doubts  []*ir.Error
}

type surveyor struct {
	Unit
	Findings
	flow               *flow
	init, step, others uses // the last is by the functions that neither reaches
	namedOutputs       bool
	initial            map[*tree.Object]map[int64]*tree.Expr
}

// Examine finds the role of each variable that init and step use.
func Examine(unit Unit) Findings {
	s := &surveyor{Unit: unit, flow: newFlow(), initial: map[*tree.Object]map[int64]*tree.Expr{}}
	reached := s.trace()
	var signals []Signal
	step := s.Harness.Step.Function
	for _, call := range []*tree.Invocation{&s.Harness.Step, s.Harness.Init} {
		for i := 0; call != nil && i < len(call.Args); i++ {
			if o := call.Args[i]; call.Function == step || !slices.Contains(s.Harness.Step.Args, o) {
				signals = append(signals, s.variable(o, o.Name, s.spelled(call.Function.File, call.Function.Name+"::"+o.Name))...)
			}
		}
	}
	if o := s.Harness.Result; o != nil {
		signals = append(signals, s.variable(o, "", s.spelled(step.File, step.Name))...)
	}
	for _, o := range s.Program.Objects {
		switch {
		case s.step[o] == nil && s.init[o] == nil:
		case o.Storage == tree.LocalStatic:
			signals = append(signals, s.variable(o, o.Name, spelling{})...)
		default:
			signals = append(signals, s.variable(o, o.Name, s.spelled(o.File, o.Name))...)
		}
	}
	s.Signals = slices.Concat(signals, s.stubs(reached))
	s.settle(s.Signals)
	return s.Findings
}

// Indexed returns what parameters point at singly, though the step uses it as an array.
func Indexed(harness *tree.Harness) []*tree.Object {
	used := newFlow().run(harness.Step)
	return slices.DeleteFunc(slices.Clone(harness.Step.Args), func(o *tree.Object) bool {
		return !o.Pointee || o.Type.Kind == ctype.Array || used.of(o.Whole())&indexed == 0
	})
}

// trace finds the uses, and returns the functions that init or step reaches.
func (s *surveyor) trace() map[*tree.Function]bool {
	reached := map[*tree.Function]bool{}
	run := func(call tree.Invocation) uses {
		u := s.flow.run(call)
		for fn := range s.flow.reached {
			reached[fn] = true
		}
		return u
	}
	if s.Harness.Init != nil {
		s.init = run(*s.Harness.Init)
	}
	s.step = run(s.Harness.Step)
	var rest []tree.Invocation
	for _, fn := range s.Graph.functions {
		r := s.Graph.reach[fn]
		if !reached[fn] && !r.functions[s.Harness.Step.Function] && initWeight(fn.Name) == 0 {
			rest = append(rest, tree.Invocation{Function: fn})
		}
	}
	s.others = newFlow().run(rest...)
	return reached
}

func (s *surveyor) spelled(file, name string) spelling { return s.Spellings[file].names[name] }

func (s *surveyor) doubt(at ir.Span, hint, format string, args ...any) {
	doubt := ir.Errorf(at, format, args...).WithHint(hint)
	if !slices.ContainsFunc(s.Doubts, func(other *ir.Error) bool { return *other == *doubt }) {
		s.Doubts = append(s.Doubts, doubt)
	}
}

func (s *surveyor) variable(o *tree.Object, name string, spelled spelling) []Signal {
	signals := s.signals(part{Part: o.Whole(), spelling: spelled, values: s.valuesOf(o)}, name)
	onlyInputs := !slices.ContainsFunc(signals, func(signal Signal) bool { return signal.Role != Input })
	if !o.Defined && !o.IsHardware() && (!onlyInputs || len(signals) < leaves(o.Type) || s.step.of(o.Whole())&written != 0) {
		s.doubt(o.At, "add the file that does to the sources", "no source defines %s", o.Path)
	}
	return signals
}

// signals lists those within a part, whose own name is given.
func (s *surveyor) signals(p part, name string) []Signal {
	switch t := p.Type; {
	case t.Incomplete || t.Size == 0:
		return nil
	case t.Kind == ctype.Array:
		return s.array(p, name)
	case t.IsRecord():
		return s.record(p, name)
	case t.Kind == ctype.Pointer:
		return s.pointer(p, name)
	case t.IsArithmetic():
		return s.number(p)
	default:
		return nil
	}
}

func (s *surveyor) record(p part, name string) (signals []Signal) {
	// The inputs and outputs of a part of the state are state too.
	if hint := cmp.Or(structRole(name), structRole(p.name)); p.hint == 0 || hint == State && p.hint == Output {
		p.hint = hint
	}
	p.readOnly = p.readOnly || p.usedBy(s.step)&^indexed == read && (p.Path == "" || p.hint == Input)
	for _, field := range disjoint(p.Type) {
		m := p
		m.Offset, m.first, m.Type, m.Path, m.Const = p.Offset+field.Offset, p.first+field.Offset, field.Type, p.Path+"."+field.Name, p.Const || field.Const
		m.spelling = p.members[field.Name]
		m.volatile = m.volatile || p.volatile
		signals = append(signals, s.signals(m, field.Name)...)
	}
	return signals
}

// disjoint returns the named members, but of a union only the largest, and rather
// no struct, which may have gaps.
func disjoint(t *ctype.Type) (members []ctype.Field) {
	fields := t.Fields
	if t.Kind == ctype.Union && len(fields) > 0 {
		weight := func(f ctype.Field) int64 { return 2*f.Type.Extent() - int64(min(len(f.Type.Fields), 1)) }
		fields = []ctype.Field{slices.MaxFunc(fields, func(a, b ctype.Field) int { return cmp.Compare(weight(a), weight(b)) })}
	}
	for _, field := range fields {
		if field.Name != "" {
			members = append(members, field)
			continue
		}
		for _, inner := range disjoint(field.Type) {
			inner.Offset += field.Offset
			members = append(members, inner)
		}
	}
	return members
}

func element(p part, i int64) part {
	p.Offset, p.Type, p.Path = p.Offset+i*p.Type.Elem.Extent(), p.Type.Elem, fmt.Sprintf("%s[%d]", p.Path, i)
	return p
}

// array gives one signal for all of it where that loses nothing or saves many lines.
func (s *surveyor) array(p part, name string) []Signal {
	signals := s.signals(element(p, 0), name)
	if len(signals) == 0 {
		return nil
	}
	one, count := signals[0], p.Type.Len*int64(len(signals))
	uniform := len(signals) == leaves(p.Type.Elem) && !slices.ContainsFunc(signals, func(other Signal) bool { return other.Role != one.Role })
	borrowed := one.Role == Calibration && p.values != nil && p.values != p.Object
	switch plain := one.Name == element(p, 0).Name(); {
	case !uniform && count > maxValues || one.Role != State && p.Type.Size/max(p.Type.Align, 1) > maxValues:
		s.doubt(p.Object.At, "name the elements that matter", "%s is too large to be proposed", p.Name())
		return nil
	case uniform && !borrowed && (plain || count > maxListed || one.Role == State):
		if one.Name, one.Whole = p.Name(), true; !plain {
			one.Range = Any
		}
		if one.Type = spell(p); one.Preset {
			one.Range, one.Remark = Any, "a table; each element has a name of its own"
		}
		return []Signal{one}
	}
	for i := int64(1); i < p.Type.Len; i++ {
		signals = append(signals, s.signals(element(p, i), name)...)
	}
	return signals
}

// leaves counts the scalars of a type, with one element for each array.
func leaves(t *ctype.Type) (n int) {
	switch {
	case t.Kind == ctype.Array:
		return leaves(t.Elem)
	case t.Kind == ctype.Union:
		return -maxValues // its members overlap, so it is never named as a whole
	case t.Kind != ctype.Struct:
		return 1
	}
	for _, field := range t.Members() {
		n += leaves(field.Type)
	}
	return n
}

// pointer goes on to what the pointer is wired to.
func (s *surveyor) pointer(p part, name string) []Signal {
	for _, wire := range p.Object.Wires {
		if wire.Path == p.Path {
			return s.variable(wire.To, name, p.spelling)
		}
	}
	for held := range s.flow.contents(p.Object) {
		if held.bit == p.first {
			return nil
		}
	}
	if step := p.usedBy(s.step); step&read != 0 && (step|p.usedBy(s.init))&set == 0 && p.Offset == p.first && p.Object.Defined && p.Object.Init == nil {
		s.doubt(p.Object.At, "set it in an init function of your own", "the pointer %s is read, but stays null", p.Name())
	}
	return nil
}

func (s *surveyor) number(p part) []Signal {
	role, remark := s.role(p)
	if role == 0 {
		return nil
	}
	signal := Signal{Name: p.Name(), Role: role, Type: spell(p), Range: valueRange(p.Type, p.boolean), Remark: remark, At: p.Object.At}
	switch {
	case role == Output:
		s.namedOutputs = s.namedOutputs || p.hint == Output
		signal.rereads = p.hint != Output && p.usedBy(s.step)&read != 0
	case role == Calibration && p.values != nil:
		signal.Range, signal.Preset = s.initialValue(p), p.values == p.Object
		if !signal.Preset {
			signal.Remark = "as in " + p.values.Path
		}
	}
	return []Signal{signal}
}
