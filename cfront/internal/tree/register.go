package tree

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/ir"
)

// RegisterAt returns the register that holds a byte, or nil.
func (p *Program) RegisterAt(address int64) *Object {
	if i := p.registersUpTo(address) - 1; i >= 0 && address < p.Registers[i].Address+p.Registers[i].Type.Size {
		return p.Registers[i]
	}
	return nil
}

func (p *Program) registersUpTo(address int64) int {
	n, _ := slices.BinarySearchFunc(p.Registers, address+1, func(o *Object, a int64) int { return cmp.Compare(o.Address, a) })
	return n
}

// AddRegister adds a register, or returns nil if it would overlap another.
func (p *Program) AddRegister(address int64, t *ctype.Type, at ir.Span) *Object {
	i := p.registersUpTo(address)
	if p.RegisterAt(address) != nil || i != p.registersUpTo(address+t.Size-1) {
		return nil
	}
	name := fmt.Sprintf("register_0x%X", address)
	o := &Object{Name: name, Path: name, Type: t, Storage: Register, At: at, Address: address, Defined: true}
	p.Registers = slices.Insert(p.Registers, i, o)
	return o
}

// IsHardware reports whether o is a register, of either kind.
func (o *Object) IsHardware() bool { return o.Storage == Register || o.Placed }

// IsOutside reports whether something other than the unit gives o its values.
func (o *Object) IsOutside() bool { return o.IsHardware() || o.Storage == Supplied || !o.Defined }
