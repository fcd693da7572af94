package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

// enter makes a folder with a few empty files the current one.
func enter(t testing.TB) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"b.c", "a.c", "x[1].c", ".hidden.c", "lib/z.c", "lib/deep/y.c", "inc/a.h", "r.xlsx", "~$r.xlsx"} {
		write(t, name, "")
	}
}

func write(t testing.TB, name, text string) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func load(t testing.TB, text string) (*Project, error) {
	write(t, FileName, text)
	return Load(".")
}

const everyKey = `sources: [b.c, "lib/*.c"]  # comment
include: [inc]
define: {VARIANT: 2}
target: host
init: window_init
step: window_step
period: 10ms
inputs:
  in.key_up: any
  in.current_ma: 0..30000
calibrations:
  cal.pinch_ma: 8000..14000
outputs: [out.motor]
requirements: [r.xlsx]
assume:
  - "!(in.at_top && in.at_bottom)"
freeze: {in.ignition: 1}
signals: {speed: float}
columns: {id: Key, text: Prose, formal: Sentence, asil: Level}
sheet: Tür
encoding: latin1
`

func TestEveryKeyHoweverSaved(t *testing.T) {
	enter(t)
	line := func(n int) ir.Span { return ir.Span{File: FileName, Line: n} }
	want := &Project{
		File: FileName, Dir: ".",
		Sources: []Text{{"b.c", line(1)}, {"lib/z.c", line(1)}}, Include: []Text{{"inc", line(2)}},
		Define: map[string]string{"VARIANT": "2"},
		Target: cfront.Target{}.OrHost(), Init: Text{"window_init", line(5)}, Step: Text{"window_step", line(6)},
		Period:       10 * time.Millisecond,
		Inputs:       []Choice{{"in.key_up", line(9), "", ""}, {"in.current_ma", line(10), "0", "30000"}},
		Calibrations: []Choice{{"cal.pinch_ma", line(12), "8000", "14000"}},
		Outputs:      []Text{{"out.motor", line(13)}}, Requirements: []Text{{"r.xlsx", line(14)}},
		Assume:  []Text{{"!(in.at_top && in.at_bottom)", line(16)}},
		Freeze:  []Choice{{"in.ignition", line(17), "1", "1"}},
		Signals: []Signal{{"speed", line(18), ir.Type{Kind: ir.Float, Width: 32}}},
		Columns: Columns{"Key", "Prose", "Sentence", "Level"},
		Sheet:   Text{"Tür", line(20)}, Encoding: Text{"latin1", line(21)},
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(everyKey)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"plain": everyKey, "BOM": "\ufeff" + everyKey, "UTF-16": utf16,
		"CRLF":            strings.ReplaceAll(everyKey, "\n", "\r\n"),
		"trailing spaces": strings.ReplaceAll(everyKey, "\n", " \t\n"),
		"capitals":        strings.ReplaceAll(everyKey, "step:", "Step:"),
	} {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

// summary spells the values of a project, without their places.
func summary(p *Project) string {
	var parts []string
	for _, texts := range [][]Text{p.Sources, p.Include, p.Requirements, p.Outputs, p.Assume, {p.Init, p.Step, p.Sheet}} {
		for _, text := range texts {
			if text.Value != "" {
				parts = append(parts, text.Value)
			}
		}
	}
	for _, choices := range [][]Choice{p.Inputs, p.Calibrations, p.Freeze} {
		for _, c := range choices {
			parts = append(parts, fmt.Sprintf("%s<%s,%s>", c.Name, c.Min, c.Max))
		}
	}
	for _, s := range p.Signals {
		parts = append(parts, s.Name+" "+s.Type.String())
	}
	if p.Define != nil {
		parts = append(parts, fmt.Sprint(p.Define))
	}
	if p.Period != 0 {
		parts = append(parts, p.Period.String())
	}
	return strings.Join(parts, "; ")
}

func TestWhatPeopleType(t *testing.T) {
	enter(t)
	for _, c := range [][2]string{
		{"sources: a.c", "a.c"},
		{`sources: [b.c, "*.c", ./a.c]`, "b.c; a.c; x[1].c"},
		{`sources: "**/?.c"`, "a.c; b.c; lib/deep/y.c; lib/z.c"},
		{`sources: [lib\deep\y.c, 'lib\*.c', "x[1].c"]`, "lib/deep/y.c; lib/z.c; x[1].c"},
		{`include: [lib/**, inc/, .]`, "lib; lib/deep; inc/; ."},
		{`requirements: ["*.xlsx", later.csv]`, "r.xlsx; later.csv"},
		{"init: null\nstep: tick()\noutputs:", "tick"},
		{"inputs: [a, b]", "a<,>; b<,>"},
		{"inputs: a, b", "a<,>; b<,>"},
		{"inputs:\n  a:\n  b: ~\n  c: any", "a<,>; b<,>; c<,>"},
		{"inputs:\n- a\n- b: 1..2", "a<,>; b<1,2>"},
		{"inputs: {a: 0 .. 100, b: -5..5, c: 1.5..2.5, d: 0x10..0xFF}", "a<0,100>; b<-5,5>; c<1.5,2.5>; d<0x10,0xFF>"},
		{"inputs: {a: [-1, 100], b: {min: 1, max: 2}, c: [1..2], d: -MAX..MAX}", "a<-1,100>; b<1,2>; c<1,2>; d<-MAX,MAX>"},
		{"freeze: {a: 010, b: 1e3, on: on, y: 1.10, no: true}", "a<010,010>; b<1e3,1e3>; on<on,on>; y<1.10,1.10>; no<true,true>"},
		{"freeze: {a: 18446744073709551615}", "a<18446744073709551615,18446744073709551615>"},
		{"outputs: [m[0][N].x, f::x, b]\nfreeze: {a.c::f::n: 1, rx[2]: 3}", "m[0][N].x; f::x; b; a.c::f::n<1,1>; rx[2]<3,3>"},
		{"inputs: {a: &r 0..3, b: *r}", "a<0,3>; b<0,3>"},
		{"inputs: {<<: [{a: 1, b: 2}, {a: 9}], b: 3}", "a<1,1>; b<3,3>"},
		{"assume: a && !b  # why", "a && !b"},
		{"assume:\n  - x[1] > 0\n    || b\n  - when a, the e shall always satisfy b", "x[1] > 0 || b; when a, the e shall always satisfy b"},
		{"assume: >\n  !a[0] &&\n  b", "!a[0] && b"},
		{"define: {A: NULL, B: , C: '', D: true, E: 010, F: 1.50, G: TRUE}", "map[A:NULL B:1 C: D:1 E:010 F:1.50 G:TRUE]"},
		{"define: [A=x=y, B, -DC=]", "map[A:x=y B:1 C:]"},
		{"signals: {a: bool, b: uint8_t, c: sint16, d: double, e: real32_T}", "a bool; b uint8; c int16; d float64; e float32"},
		{"period: 10 ms", "10ms"},
		{"period: 0.07s", "70ms"},
		{"period: 62.5 [µs]", "62.5µs"},
		{"period: 2 Seconds", "2s"},
		{"sheet: 2024 # the year", "2024"},
		{"%YAML 1.2\n---\nstep: a\n...", "a"},
	} {
		if p, err := load(t, c[0]); err != nil {
			t.Errorf("%q: %v", c[0], err)
		} else if got := summary(p); got != c[1] {
			t.Errorf("%q: got %q, want %q", c[0], got, c[1])
		}
	}
}

func aliasBomb() string {
	text := "define: &a0 [x, x]\n"
	for i := range 60 {
		text += fmt.Sprintf("k%d: &a%d [*a%d, *a%d]\n", i, i+1, i, i)
	}
	return text
}

func TestRefusals(t *testing.T) {
	enter(t)
	for _, c := range []struct {
		text string
		line int
		says string
	}{
		{"# nothing", 0, "empty"},
		{"just words", 1, "key: value"},
		{"step: a\nsorces: a.c", 2, "did you mean sources?"},
		{"columns:\n  fromal: F", 2, "did you mean formal?"},
		{"step: a\nStep: b", 2, "already given on line 1"},
		{"inputs:\n  a: 1\n  a: 2", 3, "already given on line 2"},
		{"inputs: [a]\ncalibrations: [a]", 2, "an input on line 1"},
		{"inputs:\n\ta: 1", 2, "indent with spaces"},
		{"init: a\nstep:b", 2, "space after the colon"},
		{"init: a\nstep:\u00a0b", 2, "non-breaking"},
		{"inputs:\n  a:any", 2, "space after the colon"},
		{"inputs:\n  a b", 2, "comma between names"},
		{"sources: [a.c\nstep: a", 1, "never closed"},
		{"step: \"a\ninit: b", 1, "close the quotes"},
		{"step: a\n---\ninit: b", 2, "second YAML document"},
		{"step: a\n# T\xfcr", 2, "UTF-8"},
		{"step: [a, b]", 1, "one value"},
		{"target: arm23", 1, "did you mean arm32"},
		{"assume:\n  - !(a && b)", 2, "quotes"},
		{"assume: [! a]", 1, "quotes"},
		{"assume:\n  - a ? b : c", 2, "quotes"},
		{"assume:\n  - 'A' == c", 2, "whole value in quotes"},
		{"assume: [min(a, b) > 1]", 1, "quotes"},
		{"assume: [when a, the e shall always satisfy b]", 1, "quotes"},
		{"assume:\n  - a > 0\n   - b > 0", 3, "same column"},
		{"sheet: Rev #2", 1, "quotes"},
		{"columns:\n  id: Req #\n  text: T", 2, "quotes"},
		{"sources: [*.c]", 1, "quotes"},
		{"sources:\n- a.c\n- B.c", 3, "did you mean b.c?"},
		{`sources: "*.cc"`, 1, "no source file matches"},
		{`sources: "lib\types.c"`, 1, "backslash"},
		{`sources: "lib\z.c"`, 1, "backslash"},
		{"sources: lib", 1, "is a folder"},
		{"include: inc/a.h", 1, "is a file"},
		{"inputs: {a: 0-100}", 1, "0..100"},
		{"inputs: {a: 0...5}", 1, "0..100"},
		{"inputs: {a: 1..}", 1, "0..100"},
		{"inputs: {a: [1, 2, 3]}", 1, "0..100"},
		{"inputs: {a: 0..1,5}", 1, "1.5 for 1,5"},
		{"freeze: {a: 0..1}", 1, "one value"},
		{"freeze: [a]", 1, "one value"},
		{"outputs: {a: 1}", 1, "takes no value"},
		{"signals: {a: flaot}", 1, "did you mean float?"},
		{"define: {1x: 2}", 1, "name of a macro"},
		{"period: 10", 1, "no unit"},
		{"period: 10 mss", 1, "no unit"},
		{"period: 0ms", 1, "zero"},
		{"period: -1ms", 1, "positive"},
		{"period: 0.5ns", 1, "whole number"},
		{"period: 1e30 s", 1, "too long"},
		{aliasBomb(), 16, "limit of 200000 values"},
		{"step: " + strings.Repeat("[", 10_000), 1, "limit of 50 levels"},
		{"step:\n" + strings.Repeat("- ", 10_000), 2, "limit of 50 levels"},
		{strings.Repeat("a: 1\n", maxKeys+1), maxKeys + 1, "limit of 10000 keys"},
		{strings.Repeat("#", maxFileSize+1), 0, "limit of 1 MB"},
	} {
		_, err := load(t, c.text)
		var problem *ir.Error
		if !errors.As(err, &problem) || problem.Span != (ir.Span{File: FileName, Line: c.line}) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.60q: got %v, want line %d and %q", c.text, err, c.line, c.says)
		}
	}
}

func TestPathsStartFromTheFile(t *testing.T) {
	enter(t)
	absolute, err := filepath.Abs("b.c")
	if err != nil {
		t.Fatal(err)
	}
	write(t, "odd[1]/p.yml", "sources: ['../lib/*.c', '"+absolute+"']")
	p, err := Load("odd[1]/p.yml")
	if err != nil {
		t.Fatal(err)
	}
	if len(p.Sources) != 2 || p.Path(p.Sources[0].Value) != filepath.Join("lib", "z.c") || p.Path(p.Sources[1].Value) != absolute {
		t.Errorf("got %v", p.Sources)
	}
	write(t, "lib/vigil.yml", "")
	if _, err := Load("lib"); err == nil || !strings.Contains(err.Error(), "did you mean vigil.yml?") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everyKey)
	f.Add("inputs: &i {<<: {a: [1, 2]}, b[0]: *i}\nassume: |\n  a\ndefine:\n- A=1\n")
	f.Fuzz(func(t *testing.T, text string) {
		root, err := parse(FileName, []byte(text))
		if err == nil {
			// Globs would walk the machine's folders.
			root.entries = slices.DeleteFunc(root.entries, func(e entry) bool {
				return slices.Contains([]string{"sources", "include", "requirements"}, strings.ToLower(e.key.text))
			})
			err = new(Project).fill(root)
		}
		if problem := (*ir.Error)(nil); err != nil && (!errors.As(err, &problem) || problem.Span.File != FileName) {
			t.Errorf("an error with no place: %v", err)
		}
	})
}
