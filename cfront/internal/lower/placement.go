package lower

import (
	"regexp"
	"slices"
	"strings"

	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// A fixed address or an assembler name can give one object a second name. The
// model would keep the two apart, so both are refused.

// placement is a variable at a fixed address.
type placement struct {
	object   *tree.Object
	address  int64
	volatile bool
}

// symbol is a variable or a function that the assembler knows by another name.
type symbol struct {
	name    string
	at      ir.Span
	refusal **ir.Error
}

var sectionName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// situate applies what a declaration says about where its variable lies.
func (f *File) situate(d declared, s specifiers) {
	o := f.scope.names[d.name].object
	if s.uninitialised && !d.isVolatile {
		f.linker.Warnings = append(f.linker.Warnings, ir.Errorf(d.at, "%s is not initialised at start-up, but is taken to start at 0", d.name).
			WithHint("list it under calibrations to allow every value"))
	}
	if _, declared := f.find(s.address); s.address == "" || !declared && sectionName.MatchString(s.address) {
		return
	}
	address, ok := f.constantIn(s.address)
	if !ok || o.Storage == tree.Automatic {
		o.Unsupported = tree.Refusal(d.at, "a variable that is placed at "+s.address)
		return
	}
	o.Placed = o.Placed || d.isVolatile
	f.linker.placements = append(f.linker.placements, placement{o, address, d.isVolatile})
}

// rename notes an assembler name. That of a local is a register of the processor.
func (f *File) rename(d declared, s specifiers, label *cc.Asm) {
	b := f.scope.names[d.name]
	switch name := strings.Trim(label.Token3.SrcStr(), `"`); {
	case b.function != nil:
		f.linker.symbols = append(f.linker.symbols, symbol{name, d.at, &b.function.Unsupported})
	case b.object != nil && s.isRegister:
		b.object.Unsupported = tree.Refusal(d.at, "a variable in the register "+name)
	case b.object != nil:
		f.linker.symbols = append(f.linker.symbols, symbol{name, d.at, &b.object.Unsupported})
	}
}

// refuseAliases looks at all that has been linked so far. Two volatile variables
// may overlap: each is an input, so neither is taken to keep a value.
func (l *Linker) refuseAliases() {
	slices.SortStableFunc(l.placements, func(a, b placement) int { return int(a.address - b.address) })
	var reaching []placement
	for _, p := range l.placements {
		reaching = slices.DeleteFunc(reaching, func(q placement) bool { return q.object == p.object || q.address+q.object.Type.Size <= p.address })
		for _, q := range reaching {
			if !p.volatile || !q.volatile {
				err := tree.Refusal(p.object.At, p.object.Name+" and "+q.object.Name+", which share an address")
				p.object.Unsupported, q.object.Unsupported = err, err
			}
		}
		reaching = append(reaching, p)
	}
	named := map[string]**ir.Error{}
	for _, s := range l.symbols {
		others := []**ir.Error{named[s.name]}
		for _, name := range []string{s.name, strings.TrimPrefix(s.name, "_")} {
			if o := l.objects[name]; o != nil {
				others = append(others, &o.Unsupported)
			}
			if fn := l.functions[name]; fn != nil {
				others = append(others, &fn.Unsupported)
			}
		}
		if slices.ContainsFunc(others, func(other **ir.Error) bool { return other != nil && other != s.refusal }) {
			*s.refusal = tree.Refusal(s.at, "a second name for the symbol "+s.name)
		}
		named[s.name] = s.refusal
	}
}
