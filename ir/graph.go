package ir

// Node is a handle to a node of a [Graph]. Operands have smaller handles than
// their users, so ascending order is an order of evaluation.
type Node int32

// The handles that every graph shares. The zero Node stands for no node.
const (
	False Node = iota + 1
	True
)

// MaxWidth is the width of the widest value.
const MaxWidth = 64

type node struct {
	op          Op
	width       uint8
	first, last int32 // the operands, in Graph.operands
	imm         uint64
}

// Graph is a flat array of hash-consed nodes: the part that a [Builder] and a
// [System] share.
type Graph struct {
	nodes    []node
	operands []Node
	bounds   []Bounds
}

// Len returns one more than the largest handle.
func (g *Graph) Len() int { return len(g.nodes) }

// Op returns the operator of n.
func (g *Graph) Op(n Node) Op { return g.nodes[n].op }

// Width returns the number of bits of n, or of an element of the array n.
func (g *Graph) Width(n Node) int { return int(g.nodes[n].width) }

// Imm returns the immediate of n, whose meaning depends on its [Op].
func (g *Graph) Imm(n Node) uint64 { return g.nodes[n].imm }

// Args returns the operands of n. The caller must not change them.
func (g *Graph) Args(n Node) []Node {
	nd := &g.nodes[n]
	return g.operands[nd.first:nd.last:nd.last]
}

// Value returns the value of n if it is a constant.
func (g *Graph) Value(n Node) (bits uint64, ok bool) {
	return g.nodes[n].imm, g.nodes[n].op == OpConst
}

// Bounds returns intervals that hold every value of n, whatever the states are.
func (g *Graph) Bounds(n Node) Bounds { return g.bounds[n] }

// Mask returns the word whose low width bits are set.
func Mask(width int) uint64 { return ^uint64(0) >> (MaxWidth - width) }

// SignExtend reads the low width bits as a two's complement number.
func SignExtend(bits uint64, width int) int64 {
	return int64(bits<<(MaxWidth-width)) >> (MaxWidth - width)
}
