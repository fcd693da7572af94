package cfront_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/cfront"
)

func TestInvalidC(t *testing.T) {
	for _, test := range []struct{ text, message string }{
		{`void f(void) { in = 1 }`, "unexpected '}'"},
		{`void f(void) { in = (1 + ; }`, "unexpected ';'"},
		{`uint8 x;`, "is a type name unknown?"},
		{`/* open`, "the comment has no end"},
		{"int \x00;", "zero byte"},
		{`#include "absent.h"`, "add its folder to include"},
		{`#error wrong variant`, "wrong variant"},
		{`int count; void f(void) { cuont = 1; }`, "did you mean count?"},
		{`struct s { int speed; } s; void f(void) { s.sped = 1; }`, "struct s has no member sped"},
		{`void f(void) { in.x = 1; }`, "int has no member x"},
		{`void f(void) { *in = 1; }`, "a pointer is needed here, not int"},
		{`void f(void) { in[0] = 1; }`, "an array or a pointer is needed here"},
		{`void f(void) { in(); }`, "which is not a function"},
		{`void f(void) { 1 = in; }`, "cannot be assigned to"},
		{`void f(void) { in = *&1; }`, "has no address"},
		{`void f(void) { in = 1.5 % 2; }`, "an integer is needed here, not double"},
		{`void f(void) { in = f(); }`, "void cannot be converted to int"},
		{`struct s { int a; } s; void f(void) { if (s) {} }`, "a number or a pointer is needed"},
		{`void f(int a) { f(1, 2); }`, "the call has 2 arguments, but f takes 1"},
		{`void f(void) { break; }`, "break outside a loop"},
		{`void f(void) { goto end; }`, "label undefined: end"},
		{`void f(void) { a: a: ; }`, "the label a is defined twice"},
		{`void f(void) { case 1: ; }`, "a case outside a switch"},
		{`void f(void) { switch (in) { case 1: case 1: ; } }`, "two cases for 1"},
		{`void f(void) { switch (in) { default: default: ; } }`, "two defaults"},
		{`void f(void) { switch (in) { case in: ; } }`, "not an integer constant"},
		{`void f(void) { int a; int a; }`, "a is declared twice"},
		{`void f(void) {} void f(void) {}`, "f is defined twice"},
		{`float in;`, "in is declared as float here, but as int at a.c:1"},
		{`int a[-1];`, "negative"},
		{`int a[2] = {[2] = 1};`, "has no element 2"},
		{`int a[2] = 1;`, "a list in braces"},
		{`int f(void); int a = f();`, "not a constant"},
		{`int a = 09;`, "09 is not a valid integer"},
		{`struct s { struct s inner; };`, "incomplete type"},
		{`struct s { int a : 33; };`, "cannot have 33 bits"},
		{`struct s { int a; }; struct s { int a; };`, "the tag s is defined twice"},
		{`_Static_assert(sizeof(int) == 2, "small");`, "the static assertion fails"},
		{`extern int *absent; void f(void) { in = *absent; }`, "no source defines it"},
		{`int g(); void f(void) { g(); } int g(int a) { return a; }`, "does not match g"},
		{`void f(void) { in = fabs(1.0); }`, "include its header"},
	} {
		t.Run(test.text, func(t *testing.T) {
			expectError(t, translate(t, "int in;\n"+test.text+"\nvoid step(void) { f(); }\n"), 2, test.message)
		})
	}
}

func TestInvalidConfig(t *testing.T) {
	dir := write(t, "a.c", "void step(void) {}", "b.c", "void step(void) {}", "cycle.c", `#include "cycle.c"`)
	for message, config := range map[string]cfront.Config{
		"absent.c: cannot read the source": {Sources: []string{"absent.c"}, Step: "step"},
		"did you mean step?":               {Sources: []string{"a.c"}, Step: "stepp"},
		`the init function "boot"`:         {Sources: []string{"a.c"}, Step: "step", Init: "boot"},
		"step is defined twice":            {Sources: []string{"a.c", "b.c"}, Step: "step"},
		"give it an include guard":         {Sources: []string{"cycle.c"}, Step: "step"},
		`cannot define "1X"`:               {Sources: []string{"a.c"}, Step: "step", Define: map[string]string{"1X": "1"}},
	} {
		config.Dir = dir
		if _, err := cfront.Load(t.Context(), config); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}

// TestDamagedPrograms drops one token after another from valid programs. Each
// result must be accepted, or else rejected at a place and in the user's terms.
func TestDamagedPrograms(t *testing.T) {
	token, placed := regexp.MustCompile(`\w+|\S`), regexp.MustCompile(`^a\.c:\d+|^no source defines|^unknown name|^in is`)
	for _, name := range []string{"initialisers.c", "function_pointers.c", "old_style.c", "sequence.c"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text := string(must(os.ReadFile("testdata/run/" + name))(t))
			text = strings.Replace(text, "unsigned char in;", "int in;", 1)
			for _, at := range token.FindAllStringIndex(text, -1) {
				err := translate(t, text[:at[0]]+" "+text[at[1]:])
				if err != nil && (!placed.MatchString(err.Error()) || strings.Contains(err.Error(), ".go:")) {
					t.Errorf("without %q at byte %d: %v", text[at[0]:at[1]], at[0], err)
				}
			}
		})
	}
}
