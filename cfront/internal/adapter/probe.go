package adapter

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/parse"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// prober reaches static locals, which only their own block can name. With
// vigil_probe set, a call of their function jumps straight to one access after
// the declaration and returns, so it works before the function has ever run.
type prober struct {
	count      int
	insertions map[ir.Span]*insertion
	order      []ir.Span
}

// insertion is text for the copy of the source, to follow one character.
type insertion struct {
	after      byte
	open, text string
	object     *tree.Object
}

const probeVariables = `static int vigil_probe;
static union { long long as_long_long; unsigned long long as_unsigned_long_long; float as_float; double as_double; } vigil_mailbox;
`

func (p *prober) add(out *strings.Builder, a accessor, lvalue string) {
	o, mailbox := a.Part.Object, "vigil_mailbox.as_"+strings.ReplaceAll(a.carrier(), " ", "_")
	fmt.Fprintf(out, "%s { %s return %s; }\n", a.getter(), p.probe(o, mailbox+" = "+lvalue), mailbox)
	if a.Writable {
		fmt.Fprintf(out, "%s { %s = vigil_value; %s }\n", a.setter(), mailbox, p.probe(o, lvalue+" = "+mailbox))
	}
}

// probe plants a statement after the declaration of o, and returns the code that runs it.
func (p *prober) probe(o *tree.Object, statement string) string {
	p.count++
	fn, result := o.Owner, ""
	if fn.Result != nil {
		result = " " + blank(fn.Result.Type)
	}
	p.insert(fn.Brace, insertion{'{', " switch (vigil_probe) {", fmt.Sprintf(" case %[1]d: goto vigil_probe_%[1]d;", p.count), o})
	p.insert(o.End, insertion{';', " if (0) {", fmt.Sprintf(" vigil_probe_%d: %s; return%s;", p.count, statement, result), o})
	var args []string
	for _, param := range fn.Params {
		args = append(args, blank(param.Type))
	}
	return fmt.Sprintf("vigil_probe = %d; %s(%s); vigil_probe = 0;", p.count, fn.Name, strings.Join(args, ", "))
}

// blank returns some value of a type.
func blank(t *ctype.Type) string {
	if t.IsRecord() {
		return "(" + t.Name + "){0}"
	}
	return "0"
}

func (p *prober) insert(at ir.Span, more insertion) {
	if earlier := p.insertions[at]; earlier != nil {
		earlier.text += more.text
		return
	}
	if p.insertions == nil {
		p.insertions = map[ir.Span]*insertion{}
	}
	p.insertions[at], p.order = &more, append(p.order, at)
}

// plant adds the probes to the edits of the files that they go in.
func (p *prober) plant(recipe parse.Recipe, bodies map[*tree.Function]string) error {
	for _, at := range p.order {
		in, f := p.insertions[at], fileAt(recipe, at)
		offset, written := 0, false
		if _, replaced := bodies[in.object.Owner]; f != nil && !replaced {
			offset, written = f.After(at, in.after)
		}
		if !written {
			return tree.Refusal(in.object.At, "reaching "+in.object.Path+" in compiled code, since a macro declares it or a stub replaces its function")
		}
		f.Edits = append(f.Edits, parse.Edit{From: offset, To: offset, Text: in.open + in.text + " }"})
	}
	return nil
}

// reference names a file relative to the adapter, so that the two can move
// together, unless they have only the root in common.
func (w *writer) reference(path string) string {
	dir := physical(w.Dir)
	relative, err := filepath.Rel(dir, filepath.Join(physical(filepath.Dir(path)), filepath.Base(path)))
	if up := ".." + string(filepath.Separator); err != nil || strings.Count(relative, up) >= strings.Count(dir, up[2:]) {
		relative = path
	}
	return filepath.ToSlash(relative)
}

// physical resolves the links in a path whose end need not exist yet.
func physical(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(physical(parent), filepath.Base(path))
	}
	return path
}
