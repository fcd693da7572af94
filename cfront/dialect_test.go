package cfront_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

// expectOut checks that the first step leaves a value in out, on the model and
// on gcc. The source is a.c, and it is given the variables in and out.
func expectOut(t *testing.T, config cfront.Config, want int, files ...string) *subject {
	t.Helper()
	config.Dir, config.Sources, config.Step = write(t, files...), append(config.Sources, "a.c"), "step"
	s := &subject{T: t, unit: must(cfront.Load(t.Context(), config))(t)}
	s.setup.Inputs, s.setup.Watch = s.vars([]string{"in"}), append([]string{"out"}, directive(files[1], "watch", "")...)
	s.compile()
	runs, _ := s.simulate(1)
	if len(runs) == 0 {
		t.Fatal("the first step fails")
	}
	if values := strings.Split(runs[0].responses.String(), "\nout "); strings.Fields(values[2])[0] != strconv.Itoa(want) {
		t.Errorf("out is %s, want %d", strings.Fields(values[2])[0], want)
	}
	s.compare(runs)
	return s
}

func program(declarations, value string) string {
	return "int in, out;\n" + declarations + "\nvoid step(void) { out = " + value + "; }\n"
}

func (s *subject) warnings() (list []string) {
	for _, warning := range s.unit.Warnings() {
		list = append(list, fmt.Sprint(warning.Span.File, ":", warning.Span.Line, " ", warning.Message))
	}
	return list
}

func TestDialects(t *testing.T) {
	for _, test := range []struct {
		name, declarations, value string
		want                      int
	}{
		{"memory keywords", "__root const int __far a = 1; __ramfunc int __near f(int __huge *p) { return *p; } int b = 2;", "a + f(&b)", 3},
		{"functions", "__irq void a(void) {} __weak int __cdecl b(void) { return 1; } __forceinline int c(void) { return 2; } __inline int d(void) { return 4; }", "b() + c() + d()", 7},
		{"interrupts", "__interrupt void a(void) {} void __interrupt(3) __vector_table(0) b(void) {} void c(void) interrupt 1 using 2 {}\n" +
			"interrupt 7 void d(void) {} interrupt void e(void) {} @far @interrupt void f(void) {} __attribute__((interrupt(\"IRQ\"))) void g(void) {}", "1", 1},
		{"plain keywords", "#define FAR far\ntypedef int T; far int a = 1; T near *p = &a; int *FAR q = &a; int f(int far) { return far * 2; } T xdata b = 4;", "*p + f(*(int far *)q) + b", 7},
		{"plain names", "typedef int data; data far = 2, near = 3; static data *code = &far; int interrupt(void) { return far * near; }", "interrupt() + *code", 8},
		{"sized integers", "unsigned __int64 a; __int16 b; __int8 c; __int32 d;", "sizeof a + sizeof b + sizeof c + sizeof d", 15},
		{"packed before", "typedef __packed struct { char a; int b; } S; __packed struct t { char a; S b; short c; };", "sizeof(S) * 10 + sizeof(struct t)", 58},
		{"packed after", "struct __packed s { char a; int b; }; struct t { char a; short b; } __packed;", "sizeof(struct s) * 10 + sizeof(struct t)", 53},
		{"packed by macro", "#define P __packed\n#define PS __packed struct\nP struct s { char a; int b; }; PS t { char a; short b; };", "sizeof(struct s) * 10 + sizeof(struct t)", 53},
		{"packed members", "struct s { char a; __packed int b; }; struct t { char a; __packed int *b; };", "sizeof(struct s) * 100 + sizeof(struct t)", 516},
		{"packed in a list", "struct s { char a; int j __attribute__((packed)), k; char b; };", "(int)(long)&((struct s *)0)->j * 100 + sizeof(struct s)", 116},
		{"packed enumerations", "#define P __attribute__((packed))\nenum __attribute__((packed)) { A } a; enum P b { B } b;\ntypedef enum P { C } c; enum d { D } d;", "sizeof a + sizeof b + sizeof(c) + sizeof d", 7},
		{"pragma operator", "#define TIGHT _Pragma(\"pack(push, 1)\")\nTIGHT struct s { char a; int b; }; _Pragma(\"pack(pop)\") struct t { char a; int b; };", "sizeof(struct s) * 10 + sizeof(struct t)", 58},
		{"alignment", "struct s { char a; __align(2 * sizeof(int)) char b; }; __declspec(dllexport) __declspec(align(16)) int x = 1;", "sizeof(struct s) + x", 17},
		{"own definitions", "#ifndef __packed\n#define __packed\n#endif\n#define __far const\n#define far 4\n__packed struct s { char a; int b; }; __far int x = far;", "sizeof(struct s) + x", 12},
		{"addresses", "#define AT(a) @ (a)\nconst int a @ 0x100 = 1, b AT(0x100 + 4) = 2; int c _at_ 0x200; int d __at(0x300) = 4; int e @ \"FAST\" = 8;\n" +
			"int f(void) @ \"CODE\" { return 16; }\n#pragma location = 0x400\nint g = 32;", "a + b + c + d + e + f() + g", 63},
		{"assembly out of reach", "#define ASM __asm__\nvoid a(void) { ASM volatile(\"cpsid i\" ::: \"memory\"); if (in) __asm { mov r0, #1 }; else asm NOP;\n" +
			"#asm\n ld a,#'x ; it's\n#endasm\n#pragma asm\n nop\n#pragma endasm\n_asm(\"sim\");\n__asm\n nop\n__endasm;\n}\n__asm int b(int x);\n__asm int b(int x) {\n bx lr\n}\n" +
			"asm(\".cpu cortex-m4\"); int c(void) __asm__(\"other\"); int c(void) { return 3; } register int sp __asm(\"r13\");", "c()", 3},
		{"prose", "#if 0\nit's me@example.org, in asm code {\n#bogus\n#endif\n#\n#ident \"a\"", "__LINE__", 8},
		{"conditions", "#define TWO 2\n#if (TWO && 3) != 1\n#error\n#elif -1 >> 1u > 0 || 0b10 != TWO\n#error\n#elif 1 ? -1 > 0u : 1 / 0\n#define V __LINE__\n#else\n#error\n#endif\n" +
			"#if 'a' != 97 || !__has_include(<math.h>) || __has_include(<absent.h>)\n#error\n#endif\n#if __has_include(<absent.h>)\n#error\n#endif", "V", 18},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expectOut(t, cfront.Config{}, test.want, "a.c", program(test.declarations, test.value))
		})
	}
}

func TestDialectRefusals(t *testing.T) {
	for text, message := range map[string]string{
		"void f(void) {\n__asm { nop }\n}":                                               "inline assembly",
		"void f(void) {\n#asm\nnop\n#endasm\n}":                                          "inline assembly",
		"\nasm void f(void) { nop }":                                                     "inline assembly",
		"\nregister int sp asm(\"r13\"); void f(void) { in = sp; }":                      "a variable in the register r13",
		"int a;\nextern int b asm(\"a\"); void f(void) { in = b; }":                      "a second name for the symbol a",
		"void g(void) {}\nvoid h(void) asm(\"g\"); void f(void) { h(); }":                "a second name for the symbol g",
		"int a @ 0x10;\nchar b @ 0x13; void f(void) { in = a; }":                         "b and a, which share an address",
		"char a @ 0x10;\n_Bool b @ a:3; void f(void) { in = b; }":                        "a variable that is placed at a:3",
		"__declspec(align(16)) struct s { int a; };\nvoid f(void) { struct s x = {1}; }": "this use of the attribute aligned",
		"void f(void) {\nin = ({ if (in) return; 1; }); }":                               "a statement expression with more",
		"int g(void); void f(void) {\nint a[2] = {[0 ... 1] = g()}; }":                   "a value with effects for a range",
	} {
		t.Run(text, func(t *testing.T) {
			expectError(t, translate(t, "int in;\n"+text+"\nvoid step(void) { f(); }\n"), 3, "not supported: "+message)
		})
	}
}

func TestMendingKeepsColumns(t *testing.T) {
	err := translate(t, "int in @ 0x10; void step(void) { __asm { nop } in = absent; }")
	if err == nil || !strings.HasPrefix(err.Error(), "a.c:1:53:") {
		t.Errorf("got %v, want an error at a.c:1:53", err)
	}
}

func TestEncodings(t *testing.T) {
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(program("// \u8868\r\n", "sizeof \"ab\""))) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	for name, text := range map[string]string{
		"UTF-16":    wide,
		"UTF-8":     "\uFEFF" + program("", "sizeof \"\u00e9\""),
		"Ctrl-Z":    program("", "3") + "\x1a",
		"lone CR":   strings.ReplaceAll(program("// a\n#define V 3", "V"), "\n", "\r"),
		"Latin-1":   program("/* \xb0C */", "sizeof \"\xe9\\n\""),
		"Shift-JIS": program("// \x82\xa0\x95\x5c\nint one = 1;", "sizeof \"\x95\x5c\" * one"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectOut(t, cfront.Config{}, 3, "a.c", text)
		})
	}
}

func TestMisspeltIncludes(t *testing.T) {
	t.Parallel()
	elsewhere := write(t, "far.h", "#define D 8\n")
	s := expectOut(t, cfront.Config{Include: []string{"inc", "other"}}, 63,
		"a.c", program("#include \"plain.h\"\n#include \"SUB\\One.H\"\n#include <Math.h>\n#include \"C:\\work\\inc\\three.h\"\n#include \""+elsewhere+"/far.h\"\n#include \"Exact.h\"",
			"A + B + C + D + E + kept()"),
		"plain.h", "#define HEADER \"inc/sub/one.h\"\n#include HEADER\n",
		"inc/sub/one.h", "#pragma once\nenum { A = 1 };\n#include \"..\\TWO.h\"\n",
		"inc/two.h", "#define B 2\n#include \"beside.h\"\n",
		"inc/beside.h", "static int kept(void) { return 32; }\n",
		"inc/three.h", "#define C 4\n",
		"inc/exact.h", "#error\n",
		"other/Exact.h", "#define E 16\n")
	if want := []string{`a.c:5 C:\work\inc\three.h does not exist, so inc/three.h is read in its place`}; !slices.Equal(s.warnings(), want) {
		t.Errorf("warnings: %q", s.warnings())
	}
}

func TestStaticLocalInHeader(t *testing.T) {
	t.Parallel()
	expectOut(t, cfront.Config{}, 5, "a.c", "// watch: count::n\n"+program(`#include "outer.h"`, "count()"),
		"outer.h", "#include \"inner.h\"\r", "inner.h", "// one\rint port @ 0x10; static int count(void) { static int n = 4; return ++n; }\r")
}

func TestStandIns(t *testing.T) {
	t.Parallel()
	s := expectOut(t, cfront.Config{}, 7, "a.c", program(`#include "Std_Types.h"
#include "Swc_MemMap.h"
#include "memmap.h"
#include "kcg_assign.h"
#include <arm_math.h>
FUNC(Std_ReturnType, CODE) f(P2VAR(uint8, AUTOMATIC, DATA) p) {
	float32_t root; uint8 four = 4;
	kcg_assign(p, &four, 1);
	arm_sqrt_f32(*p, &root);
	return E_NOT_OK + (uint8)root + *p;
}
uint8 byte;`, "f(&byte) * OWN"), "Platform_Types.h", "#define OWN 1\ntypedef unsigned char uint8; typedef unsigned short uint16;\n")
	var got []string
	for _, warning := range s.warnings() {
		got = append(got, strings.Fields(warning)[1])
	}
	if want := []string{"Std_Types.h", "Compiler.h", "Swc_MemMap.h", "MemMap.h", "kcg_assign.h", "arm_math.h"}; !slices.Equal(got, want) {
		t.Errorf("warnings: %q", s.warnings())
	}
}

func TestPreprocessorWarnings(t *testing.T) {
	t.Parallel()
	s := expectOut(t, cfront.Config{}, 1, "a.c", program(`#define ALIAS HIDDEN
#if defined(A) && A > 1 || !defined B || B
#elif SKIPPED
#warning skipped
#endif
#if MODE == 1
#if NESTED
#endif
#elif ALIAS / 2 || MODE
#else
#warning no mode
#endif
__no_init int kept;`, "1"))
	want := []string{
		"a.c:7 MODE is not defined, so #if takes it as 0", "a.c:10 HIDDEN is not defined, so #if takes it as 0",
		"a.c:12 #warning no mode", "a.c:14 kept is not initialised at start-up, but is taken to start at 0",
	}
	if got := s.warnings(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("warnings: %q", got)
	}
}

func TestFlagsOfEachSource(t *testing.T) {
	t.Parallel()
	config := cfront.Config{Sources: []string{"b.c"}, Define: map[string]string{"BOTH": "100"}, Flags: map[string]cfront.Flags{
		"a.c": {Include: []string{"one"}, Define: map[string]string{"OWN": "1", "BOTH": "0"}, Forced: []string{"first.h", "stdint.h"}},
		"b.c": {Include: []string{"two"}, Define: map[string]string{"OWN": "2"}},
	}}
	expectOut(t, config, 1133, "a.c", program("#include <cfg.h>\nint32_t b(void);", "OWN + CFG + BOTH + FIRST + b()"),
		"b.c", "#include <cfg.h>\nint b(void) { return OWN + CFG; }\n",
		"one/cfg.h", "#define CFG 10\n", "two/cfg.h", "#define CFG 20\n", "one/first.h", "#define FIRST 1000\n")
}

func TestVolatileAtAnAddressIsAnInput(t *testing.T) {
	dir := write(t, "a.c", "typedef struct { volatile char bits; } R; extern R a @ 0x10; volatile char b @ 0x11; int out;\nvoid step(void) { out = a.bits + b; }")
	unit := must(cfront.Load(t.Context(), cfront.Config{Dir: dir, Sources: []string{"a.c"}, Step: "step"}))(t)
	sys := must(unit.Compile(t.Context(), cfront.Setup{Watch: []string{"out"}}))(t)
	for _, name := range []string{"a.bits", "b"} {
		if !slices.ContainsFunc(sys.Inputs, func(in ir.Choice) bool { return in.Name == name }) {
			t.Errorf("%s is not among the inputs %v", name, sys.Inputs)
		}
	}
}

func TestOversizedInput(t *testing.T) {
	doubling := "#define M0 1 +\n"
	for i := 1; i <= 60; i++ {
		doubling += fmt.Sprintf("#define M%d M%d M%[2]d\n", i, i-1)
	}
	nested := "#define F(x) x + x\n#define N " + strings.Repeat("F(", 60) + "1" + strings.Repeat(")", 60) + "\n"
	for _, test := range []struct{ name, text, message string }{
		{"object-like", doubling + "int a = M60 1;", "macros expand to far more"},
		{"statement", "int a = " + strings.Repeat("- ", 100_001) + "1;", "a statement comes to more than"},
		{"object-like in #if", doubling + "#if M60 1\n#endif", "macros expand to far more"},
		{"function-like", nested + "int a = N;", "macros expand to far more"},
		{"brackets", "#define A ((((((((((\n#define B A A A A A A A A A A\nint a = " + strings.Repeat("B ", 30), "brackets are nested"},
		{"else if", "void f(int a) {" + strings.Repeat("if (a); else ", 10_002) + ";}", "a chain of else if"},
		{"#if", strings.Repeat("#ifndef A\n", 10_001), "nested or chained"},
		{"directive", "#inlude <a.h>", "unknown directive #inlude"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if err := translate(t, test.text); err == nil || !strings.Contains(err.Error(), test.message) || strings.Contains(err.Error(), "Config") {
				t.Errorf("got %v, want %q", err, test.message)
			}
		})
	}
}
