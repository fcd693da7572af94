package cfront_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

// translate loads and compiles a.c, whose one input is the int in.
func translate(t *testing.T, text string) error {
	t.Helper()
	unit, err := cfront.Load(t.Context(), cfront.Config{Dir: write(t, "a.c", text), Sources: []string{"a.c"}, Step: "step"})
	if err != nil {
		return err
	}
	_, err = unit.Compile(t.Context(), cfront.Setup{Inputs: []ir.Var{{Name: "in", Type: ir.Type{Kind: ir.Signed, Width: 32}}}})
	return err
}

// expectError checks the place and the words of the first error.
func expectError(t *testing.T, err error, line int, words string) {
	t.Helper()
	var problem *ir.Error
	if !errors.As(err, &problem) {
		t.Fatalf("got %v, want an error that says %q", err, words)
	}
	if problem.Span.File != "a.c" || problem.Span.Line != line || !strings.Contains(problem.Error(), words) {
		t.Errorf("got %q, want a.c:%d and %q", problem, line, words)
	}
	for _, internal := range []string{".go:", "cc.", "0xc0", "runtime", "%!", "TODO", "__vigil", "<nil>"} {
		if strings.Contains(err.Error(), internal) {
			t.Errorf("the message shows %q: %v", internal, err)
		}
	}
}

// TestRefusals puts each construct in a function, which is refused if the step
// calls it and accepted if not.
func TestRefusals(t *testing.T) {
	const head = `#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
int in, n, row[2]; struct pair { int x, y; } pair; int next(void) { return n++; }
void feature(int first, ...) {
`
	for _, test := range []struct{ body, construct string }{
		{`__asm__("nop");`, "inline assembly"},
		{`n = ({ while (in) {} 1; });`, "a statement expression"},
		{`n = _Generic(n, int: 1);`, "_Generic"},
		{`void *p = 0; goto *p;`, "a computed goto"},
		{`int open[in];`, "an array whose length is not a constant"},
		{`long double x = 1;`, "long double"},
		{`_Complex double z;`, "the type _Complex"},
		{`__int128 x;`, "the type __int128"},
		{`n = L'a';`, "a wide string or character"},
		{`n = __builtin_clrsb(in);`, "__builtin_clrsb"},
		{`free(malloc(4));`, "a call of malloc from the standard library"},
		{`n = strlen("a");`, "a call of strlen from the standard library"},
		{`va_list list; va_start(list, first);`, "reading variable arguments"},
		{`((volatile int *)0x4000)[in] = 1;`, "an access at an address that is computed"},
		{`((void (*)(void))0x4000)();`, "a call of an address that is given as a number"},
		{`n = (long)&n;`, "the address of an object or a function used as a number"},
		{`struct { long w : 40; } s = {1}; n = s.w + 1;`, "arithmetic on a bit-field wider than int"},
		{`union u { int i; } u = (union u)1;`, "a cast to a union"},
		{`int a[2][2] = {[0 ... 1][0 ... 1] = 1};`, "two ranges in one designation"},
		{`int x __attribute__((cleanup(free)));`, "this use of the attribute cleanup"},
		{`static char big[5 << 20]; big[0] = 1;`, "an object of more than 4 MiB"},
		{`static char a[5000], b[5000]; memcpy(a, b, in);`, "a length that depends on data and may exceed 4096 bytes"},
		{`for (int i = 0; i < 200000; i++) {}`, "a loop of more than 131072 iterations"},
		{`row[0] = next() - next();`, "operands whose order C leaves open, of which one changes n"},
		{`row[n] = n++;`, "operands whose order C leaves open"},
		{`struct pair p = {.y = next(), .x = next()};`, "operands whose order C leaves open"},
		{`n = n++ % 4;`, "an assignment whose right side changes its left side too"},
		{`row[0] ^= row[1] ^= row[0] ^= row[1];`, "an assignment whose right side changes its left side too"},
		{`int a[1] = {[0] = next(), [0] = 1};`, "an initialiser that a later one overrides"},
		{`struct pair a[1] = {[0] = pair, [0].x = 1};`, "an initialiser that a later one overrides"},
	} {
		t.Run(test.body, func(t *testing.T) {
			t.Parallel()
			text := head + test.body + "\n}\n"
			expectError(t, translate(t, text+"void step(void) { feature(0); }"), 7, "not supported: "+test.construct)
			if err := translate(t, text+"int never; void step(void) { if (never) feature(0); }"); err != nil {
				t.Errorf("refused though the step cannot reach it: %v", err)
			}
		})
	}
}

// TestRefusalsAtFileScope covers what changes a program without being called.
func TestRefusalsAtFileScope(t *testing.T) {
	for text, construct := range map[string]string{
		`__attribute__((constructor)) void early(void) { in = 1; }`: "the attribute constructor",
		`#pragma pack(push, name, 1)`:                               "#pragma pack with name",
		`#pragma scalar_storage_order big-endian`:                   "this form of #pragma scalar_storage_order",
		`enum e : char { A };`:                                      "an enumeration with a fixed underlying type",
	} {
		t.Run(text, func(t *testing.T) {
			expectError(t, translate(t, "int in;\n"+text+"\nvoid step(void) {}\n"), 2, "not supported: "+construct)
		})
	}
}

func TestLongLoopOnSomePathsIsAGoal(t *testing.T) {
	t.Parallel()
	s := openText(t, "unsigned char in; unsigned out;\nvoid step(void) { for (unsigned n = in;; n = 9, out++) if (n < 5) break; }")
	if _, violated := s.simulate(100); len(violated) != 1 || violated[0] != "2 loop-bound" {
		t.Errorf("violated checks: %q", violated)
	}
}

func TestPragmaOperatorIsRefusedWithItsFile(t *testing.T) {
	expectError(t, translate(t, "#define DO(x) _Pragma(#x)\nint in; DO(pack(1)) void step(void) {}"), 0, "not supported: this form of #pragma pack")
}
