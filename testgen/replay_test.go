package testgen

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/ir"
)

func TestReplayTellsTheSameCodeFromAnother(t *testing.T) {
	compiler, err := FindCompiler()
	if err != nil {
		t.Skip(err)
	}
	sys := overload()
	trace := ir.Trace{Stretches: []ir.Stretch{{Inputs: []uint64{1, 0xFFFF, 7}, Steps: 3}, {Inputs: []uint64{1, 501, 7}, Steps: 9}}}
	for step, want := range map[string]string{
		"count = on && current > 500 ? count + 1 : 0":               "",
		"count = on && current > 500 ? count % 4 + 1 : 0":           "at step 7 count is 1 in C and 5 in the model",
		"count = on && (unsigned)current > 500 ? count + 1 : 0":     "at step 0 count is 1 in C and 0 in the model",
		"count = current > 500 ? count + 1 : 0; if (count) abort()": "does not get through 12 steps",
	} {
		header := "void vigil_unit_init(void), vigil_unit_step(void);\nlong long vigil_get_count(void);\n"
		code := "#include <stdlib.h>\nstatic short on, current, noise, count;\nlong long vigil_get_count(void) { return count; }\n" +
			"void vigil_unit_init(void) {}\nvoid vigil_unit_step(void) { " + step + "; }\n"
		unit := Unit{Accessors: map[string]string{"count": "count"}}
		for _, input := range sys.Inputs {
			unit.Accessors[input.Name] = input.Name
			header += fmt.Sprintf("void vigil_set_%s(long long);\n", input.Name)
			code += fmt.Sprintf("void vigil_set_%s(long long v) { %[1]s = v; }\n", input.Name)
		}
		unit.Files = []ir.File{{Name: "vigil_unit.h", Text: []byte(header)}, {Name: "unit.c", Text: []byte(code)}}
		harness, err := compiler.Build(t.Context(), t.TempDir(), unit, sys)
		if err != nil {
			t.Fatal(err)
		}
		err = harness.Replay(t.Context(), Record(sys, trace, sys.Signals))
		if want == "" && err != nil || want != "" && (!errors.Is(err, ErrDiffers) || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %v, want %q", step, err, want)
		}
	}
}
