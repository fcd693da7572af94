package symex

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// Chosen is a scalar whose value the environment chooses.
type Chosen struct {
	Var  ir.Var
	Part tree.Part
}

// Job says what to build a system of.
type Job struct {
	Model                *ctype.Model
	Harness              *tree.Harness
	Inputs, Calibrations []Chosen
	Signals              []tree.Part // the inputs come first, then the calibrations
	Unwind               map[ir.Span]int
}

// compiler runs init once and then the step, in rounds.
//
// The first round assumes that no static ever changes. A cell that a round both
// reads and writes gets states in the next, until a round finds nothing new. So
// tables, settings and pointers that only init writes stay constants.
type compiler struct {
	machine
	Job
	inputs   []ir.Node
	params   []ir.Node
	booted   *page // memory after init
	carriers map[int]*carrier
	assumed  map[int]bool // cells whose value before the step this round has used
	used     map[int]bool // those of them that the code itself has used
	signals  []ir.Signal

	warnings    []*ir.Error
	overwritten map[int]bool // the calibrations that have their warning
}

// Compile returns the transition system of a job, and any warnings.
func Compile(ctx context.Context, job Job) (sys *ir.System, warnings []*ir.Error, err error) {
	defer func() {
		switch stopped := recover().(type) {
		case nil:
		case stop:
			err = stopped.err
		default:
			panic(stopped)
		}
	}()
	c := &compiler{Job: job, carriers: map[int]*carrier{}, overwritten: map[int]bool{}}
	c.machine = machine{Builder: ir.NewBuilder(), ctx: ctx, model: job.Model, unwind: job.Unwind, objects: newObjects()}
	c.boot()
	for afterInit := c.checks; ; {
		c.checks = afterInit.clone()
		if c.step(); c.settled() {
			c.warnOfUnwritten()
			return c.system(), c.warnings, nil
		}
	}
}

func (c *compiler) boot() {
	c.state, c.checks, c.initial = state{path: rootPath()}, checks{map[site]verdict{}, ir.False}, c.loaded
	for _, input := range c.Inputs {
		c.inputs = append(c.inputs, c.Input(input.Var))
		if !input.Part.Object.Defined {
			c.set(input.Part, ir.False)
		}
		c.objectOf(input.Part).readOnly = false
	}
	for i, calibration := range c.Calibrations {
		c.params = append(c.params, c.Param(calibration.Var))
		c.set(calibration.Part, c.params[i])
	}
	if c.Harness.Init != nil {
		c.enter(*c.Harness.Init)
		c.warnOfOverwritten(c.Harness.Init.Function)
	}
	for i, part := range c.Signals {
		initial, _ := c.observe(part)
		if k := i - len(c.inputs); k >= 0 && k < len(c.params) {
			initial = c.params[k]
		}
		c.signals = append(c.signals, ir.Signal{Name: part.Name(), Type: part.Type.Word(), Initial: initial})
	}
	c.booted, c.initial = c.store, c.beforeStep
}

func (c *compiler) objectOf(part tree.Part) *object {
	c.at = part.Object.At
	return c.variable(part.Object)
}

func (c *compiler) set(part tree.Part, bits ir.Node) {
	c.write(c.objectOf(part), part.Offset, part.Type.Bits, word{bits: c.Resize(bits, part.Type.Bits, false)}, ir.True)
}

func (c *compiler) observe(part tree.Part) (bits, unset ir.Node) {
	w := c.read(c.objectOf(part), part.Offset, part.Type.Bits)
	if bits = c.asBits(w); part.Type.Kind == ctype.Bool {
		bits = c.NonZero(bits)
	}
	return bits, c.anyUnset(w)
}

func (c *compiler) enter(call tree.Invocation) value {
	fn := call.Function
	if fn.Unsupported != nil {
		panic(stop{fn.Unsupported})
	}
	var args []value
	for _, arg := range call.Args {
		if o := c.objectOf(arg.Whole()); arg.Pointee {
			args = append(args, address(o.start))
		} else {
			args = append(args, c.assemble(arg.Type, func(cell ctype.Cell) word { return c.read(o, cell.Offset, cell.Bits) }))
		}
	}
	return c.inline(fn.At, fn, args)
}

func (c *compiler) afterInit(o *object, i int) word {
	if w := c.booted.get(o.first + i); w != (word{}) {
		return w
	}
	return c.loaded(o, i)
}

func (c *compiler) beforeStep(o *object, i int) word {
	if o.readOnly {
		return c.afterInit(o, i)
	}
	c.assumed[o.first+i] = true
	if carrier := c.carriers[o.first+i]; carrier != nil {
		return c.begin(carrier)
	}
	return c.afterInit(o, i)
}

func (c *compiler) step() {
	c.state, c.assumed, c.executed = state{path: rootPath()}, map[int]bool{}, 0
	for i, input := range c.Inputs {
		c.set(input.Part, c.inputs[i])
	}
	result := c.enter(c.Harness.Step)
	if decl := c.Harness.Result; decl != nil && !c.dead() {
		o := c.objectOf(decl.Whole())
		c.scatter(decl.Type, result, func(cell ctype.Cell, w word) { c.write(o, cell.Offset, cell.Bits, w, ir.True) })
	}
	c.used = maps.Clone(c.assumed)
	c.warnOfOverwritten(c.Harness.Step.Function)
	chosen := slices.Concat(c.inputs, c.params)
	for i, part := range c.Signals {
		if i < len(chosen) { // even if the code has overwritten it
			c.signals[i].Node = chosen[i]
			continue
		}
		var unset ir.Node
		c.signals[i].Node, unset = c.observe(part)
		c.failIfEver(ir.Uninitialised, part.Object.At, unset)
	}
}

// settled reports whether what the round assumed of each cell holds after it.
func (c *compiler) settled() bool {
	settled := true
	differences(c.store, nil, levels, 0, func(address int) bool {
		if !c.assumed[address] {
			return true
		}
		carrier := c.carriers[address]
		if carrier == nil {
			o := c.homes[address]
			carrier, settled = newCarrier(o, address-o.first), false
			c.carriers[address] = carrier
			c.widen(carrier, c.afterInit(o, address-o.first))
		}
		settled = !c.widen(carrier, c.store.get(address)) && settled
		return true
	})
	return settled
}

// system defines the states, and copies out all that signals and goals need.
func (c *compiler) system() *ir.System {
	for _, address := range slices.Sorted(maps.Keys(c.carriers)) {
		if carrier, o := c.carriers[address], c.homes[address]; c.assumed[address] {
			first, next := c.encode(carrier, c.afterInit(o, address-o.first)), c.encode(carrier, c.cell(o, address-o.first))
			for i, state := range carrier.states {
				c.Define(state, first[i], next[i])
			}
		}
	}
	roots := []ir.Node{c.failed}
	for _, signal := range c.signals {
		roots = append(roots, signal.Node, signal.Initial)
	}
	for _, v := range c.sites {
		roots = append(roots, v.cond, v.guard)
	}
	draft, b := c.System(), ir.NewBuilder()
	chosen := map[ir.Node]ir.Node{}
	for _, input := range draft.Inputs {
		chosen[input.Node] = b.Input(input.Var)
	}
	for _, param := range draft.Params {
		chosen[param.Node] = b.Param(param.Var)
	}
	image := b.Import(draft, "", func(leaf ir.Node) ir.Node { return chosen[leaf] }, roots...)
	b.HaltIf(image[c.failed])
	for _, signal := range c.signals {
		signal.Node, signal.Initial = image[signal.Node], image[signal.Initial]
		b.AddSignal(signal)
	}
	for _, s := range slices.SortedFunc(maps.Keys(c.sites), site.compare) {
		v := c.sites[s]
		b.AddGoal(ir.Goal{Name: fmt.Sprintf("%s at %s", s.check, s.at), Check: s.check, Span: s.at, Note: s.note, Cond: image[v.cond], Guard: image[v.guard]})
	}
	return b.System()
}

func (s site) compare(t site) int {
	return cmp.Or(cmp.Compare(s.at.File, t.at.File), cmp.Compare(s.at.Line, t.at.Line), cmp.Compare(s.at.Column, t.at.Column), cmp.Compare(s.check, t.check), cmp.Compare(s.note, t.note))
}
