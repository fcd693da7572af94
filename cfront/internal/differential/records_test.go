package differential_test

import (
	"fmt"
	"slices"
	"strings"
)

// record is a generated struct or union.
type record struct {
	name   string
	leaves []leaf
	placed []string // the members that offsetof takes
	bound  int      // on its size in bytes, on any target
}

// leaf is a scalar in a record.
type leaf struct {
	path    string
	integer bool // any bits are a value of it
	narrow  bool // a bit-field that is no wider than any int
}

// bitFields lists types with the widths that they have on every target.
var bitFields = []struct {
	name string
	bits int
}{
	{"_Bool", 1}, {"char", 8}, {"signed char", 8}, {"unsigned char", 8}, {"short", 16}, {"unsigned short", 16}, {"int", 16}, {"unsigned", 16},
	{"int32_t", 32}, {"uint32_t", 32}, {"long", 32}, {"unsigned long", 32}, {"long long", 64}, {"unsigned long long", 64},
}

// record declares a type. One that is only measured may hold members whose
// bytes the model does not know.
func (p *program) record(depth int, onlyMeasured bool) record {
	r := record{name: p.pick("struct ", "struct ", "struct ", "union ") + p.name("s"), bound: 8}
	var members strings.Builder
	for n := 1 + p.IntN(3+3*depth); n > 0 || len(r.leaves) == 0; n-- {
		members.WriteString(p.member(&r, depth, onlyMeasured) + "; ")
	}
	attribute := p.pick("", "", "", "", "", " __attribute__((packed))", " __attribute__((aligned(4)))")
	text := fmt.Sprintf("%s { %s}%s;\n", r.name, &members, attribute)
	if p.IntN(6) == 0 {
		text = fmt.Sprintf("#pragma pack(push, %d)\n%s#pragma pack(pop)\n", 1<<p.IntN(3), text)
	}
	p.head.WriteString(text)
	p.show("sizeof(%s)", r.name)
	p.show("__alignof__(%s)", r.name)
	for _, member := range r.placed {
		p.show("offsetof(%s, %s)", r.name, member)
	}
	return r
}

func (p *program) member(r *record, depth int, onlyMeasured bool) string {
	name, field := p.name("m"), bitFields[p.IntN(len(bitFields))]
	r.bound += 16
	choice := p.IntN(12)
	switch {
	case choice < 5:
		width := 1 + p.IntN(field.bits)
		r.leaves = append(r.leaves, leaf{name, true, width <= 16})
		return fmt.Sprintf("%s %s : %d", field.name, name, width)
	case choice < 7:
		return fmt.Sprintf("%s : %d", field.name, p.IntN(2)*p.IntN(field.bits+1))
	}
	r.placed = append(r.placed, name)
	switch {
	case choice == 7 && depth > 0:
		inner := p.record(depth-1, onlyMeasured)
		for _, l := range inner.leaves {
			r.leaves = append(r.leaves, leaf{name + "." + l.path, l.integer, l.narrow})
		}
		r.bound += inner.bound
		return inner.name + " " + name
	case choice == 8:
		r.leaves, r.bound = append(r.leaves, leaf{path: name + "[2]", integer: true}), r.bound+16
		return fmt.Sprintf("%s %s[3]", p.pick(p.integers...), name)
	case choice == 9 && onlyMeasured:
		return p.pick("void *", "long double ") + name
	case choice == 9:
		r.leaves = append(r.leaves, leaf{path: name})
		return p.pick("float ", "double ", "_Bool ") + name
	default:
		r.leaves = append(r.leaves, leaf{path: name, integer: true})
		return p.pick(p.integers...) + " " + name + p.pick("", "", "", "", " __attribute__((packed))", " __attribute__((aligned(8)))")
	}
}

// overlay lays a record over words and bytes: what is written through one view
// is read through the others.
func (p *program) overlay(r record) {
	u, words := p.name("u"), (r.bound+7)/8
	p.statement("union { unsigned long long w[%d]; unsigned char b[%d]; %s s; } %s;", words, 8*words, r.name, u)
	for i := range words {
		p.statement("%s.w[%d] = %#xULL ^ %s;", u, i, p.Uint64(), p.integer(0))
	}
	operands := slices.Clone(p.operands)
	for _, l := range r.leaves {
		if l.integer {
			p.show("%s.s.%s", u, l.path)
		}
		if l.narrow {
			operands = append(operands, u+".s."+l.path)
			p.showTyped(p.operation(func() string { return p.pick(operands[len(operands)-1], p.pick(operands...)) }))
		}
	}
	for _, l := range r.leaves {
		place := u + ".s." + l.path
		if l.integer {
			p.show("%s = %s", place, p.integer(0))
		} else {
			p.statement("%s = %s;", place, p.real(0))
		}
		if l.narrow {
			p.update(place)
		}
	}
	for i := range words {
		p.show("%s.w[%d]", u, i)
	}
	p.show("%s.b[%d]", u, p.IntN(8))
}

func (p *program) records(count int) {
	for range count {
		p.record(1, true)
		p.overlay(p.record(1, false))
	}
}
