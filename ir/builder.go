package ir

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// Builder makes a [System]. It folds constants, applies local rewrites and
// shares equal nodes, so a method may return a node that is already there.
// Operands of the wrong width are the caller's fault, and panic.
type Builder struct {
	Graph
	sys    System
	shared map[nodeKey]Node
	arrays map[string]Node
}

type nodeKey struct {
	op    Op
	width uint8
	args  [3]Node
	imm   uint64
}

// NewBuilder returns a builder of an empty system that never halts.
func NewBuilder() *Builder {
	b := &Builder{shared: map[nodeKey]Node{}, arrays: map[string]Node{}}
	b.sys.Halt = False
	b.push(0, 0, 0, nil, Bounds{})
	b.Const(0, 1)
	b.Const(1, 1)
	return b
}

func (b *Builder) push(op Op, width int, imm uint64, args []Node, bounds Bounds) Node {
	first := int32(len(b.operands))
	b.operands = append(b.operands, args...)
	b.nodes = append(b.nodes, node{op, uint8(width), first, int32(len(b.operands)), imm})
	b.bounds = append(b.bounds, bounds)
	return Node(len(b.nodes) - 1)
}

// Const returns the constant made of the low width bits.
func (b *Builder) Const(bits uint64, width int) Node {
	bits &= Mask(width)
	key := nodeKey{op: OpConst, width: uint8(width), imm: bits}
	n, ok := b.shared[key]
	if !ok {
		n = b.push(OpConst, width, bits, nil, unsignedBounds(bits, bits, width))
		b.shared[key] = n
	}
	return n
}

// Make returns the node that applies op to args. The named methods are shorter.
func (b *Builder) Make(op Op, width int, imm uint64, args ...Node) Node {
	if problem := b.illFormed(op, width, imm, args); problem != "" {
		panic(fmt.Sprintf("ir: %s of width %d: %s", op, width, problem))
	}
	if op == OpArray {
		return b.array(width, args)
	}
	key := nodeKey{op: op, width: uint8(width), imm: imm}
	x := key.args[:copy(key.args[:], args)]
	if ops[op].commutative && b.precedes(x[1], x[0]) {
		x[0], x[1] = x[1], x[0]
	}
	if n, ok := b.shared[key]; ok {
		return n
	}
	n := b.rewrite(op, width, imm, key.args)
	if n == 0 {
		if bounds := b.infer(op, width, imm, x); bounds.UMin == bounds.UMax {
			n = b.Const(bounds.UMin, width)
		} else {
			n = b.push(op, width, imm, x, bounds)
		}
	}
	b.shared[key] = n
	return n
}

// precedes orders the operands of a commutative operator, with a constant last.
func (b *Builder) precedes(x, y Node) bool {
	if cx, cy := b.Op(x) == OpConst, b.Op(y) == OpConst; cx != cy {
		return cy
	}
	return x < y
}

func (b *Builder) array(width int, elements []Node) Node {
	key := make([]byte, 0, 4*len(elements))
	for _, element := range elements {
		key = binary.LittleEndian.AppendUint32(key, uint32(element))
	}
	n, ok := b.arrays[string(key)]
	if !ok {
		n = b.push(OpArray, width, 0, elements, b.infer(OpArray, width, 0, elements))
		b.arrays[string(key)] = n
	}
	return n
}

// Input adds an input and returns its value at the current step.
func (b *Builder) Input(v Var) Node { return b.choose(OpInput, &b.sys.Inputs, v) }

// Param adds a parameter, which a run chooses once, and returns its value.
func (b *Builder) Param(v Var) Node { return b.choose(OpParam, &b.sys.Params, v) }

func (b *Builder) choose(op Op, list *[]Choice, v Var) Node {
	n := b.push(op, v.Type.Width, uint64(len(*list)), nil, v.bounds())
	*list = append(*list, Choice{v, n})
	if lo, hi := v.Ranks(); lo == hi {
		return b.Const(v.Type.Unrank(lo), v.Type.Width)
	}
	return n
}

// State adds a state and returns its value at the start of the current step.
// It starts at zero and keeps its value until [Builder.Define] says otherwise.
func (b *Builder) State(name string, t Type) Node {
	n := b.push(OpState, t.Width, uint64(len(b.sys.States)), nil, Unbounded(t.Width))
	b.sys.States = append(b.sys.States, State{Name: name, Type: t, Node: n, Init: b.Const(0, t.Width), Next: n})
	return n
}

// Define gives a state its initial value, which may depend on parameters
// alone, and its value at the next step.
func (b *Builder) Define(state, init, next Node) {
	s := &b.sys.States[b.Imm(state)]
	s.Init, s.Next = init, next
}

// Constrain keeps runs to the steps at which cond is true.
func (b *Builder) Constrain(cond Node) {
	if cond != True {
		b.sys.Constraints = append(b.sys.Constraints, cond)
	}
}

// HaltIf ends a run with the step at which cond is true.
func (b *Builder) HaltIf(cond Node) { b.sys.Halt = b.Or(b.sys.Halt, cond) }

// AddSignal gives a value a name.
func (b *Builder) AddSignal(s Signal) { b.sys.Signals = append(b.sys.Signals, s) }

// AddGoal adds a goal and returns its index. A zero Guard stands for True.
func (b *Builder) AddGoal(g Goal) int {
	if g.Guard == 0 {
		g.Guard = True
	}
	b.sys.Goals = append(b.sys.Goals, g)
	return len(b.sys.Goals) - 1
}

// System returns what has been built so far. Handles stay valid in it, and
// further building does not change it.
func (b *Builder) System() *System {
	sys := b.sys
	sys.Graph = b.Graph
	sys.States = slices.Clone(sys.States)
	return &sys
}
