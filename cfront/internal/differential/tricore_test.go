package differential_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/cfront"
)

// measure returns the size and the alignment of a type on TriCore, and the
// first word of an object in which the member x is -1.
func measure(t *testing.T, declaration string) ([]uint64, error) {
	dir := t.TempDir()
	write(t, dir, "a.c", fmt.Sprintf(`typedef %s T;
union { T t; unsigned long long w; } u;
unsigned long long out[3];
void step(void) { u.t.x = -1; out[0] = sizeof(T); out[1] = __alignof__(T); out[2] = u.w; }
`, declaration))
	got, err := model(t.Context(), cfront.Config{Dir: dir, Sources: []string{"a.c"}, Step: "step", Target: named("tricore")}, nil, 3)
	return got.out, err
}

// No TriCore compiler takes part: these follow from the rules in docs/targets.md.
func TestTriCoreLayouts(t *testing.T) {
	for declaration, want := range map[string][]uint64{
		"struct { char x; }":                               {1, 1, 0xff},
		"struct { char a[2], x; }":                         {4, 2, 0xff0000},
		"struct { char a; struct { char b, x; }; }":        {4, 2, 0xff000000},
		"struct { char a[2], x; } __attribute__((packed))": {3, 1, 0xff0000},
		"struct { char a; long long x; }":                  {12, 4, 0xffffffff00000000},
		"struct { unsigned a : 1, x : 5; }":                {1, 1, 0x3e},
		"struct { unsigned a : 7, x : 8; }":                {2, 2, 0x7f80},
		"struct { unsigned a : 7, x : 9, b : 1; }":         {4, 2, 0xff80},
		"struct { unsigned a : 7, x : 17; }":               {4, 4, 0xffff80},
		"struct { unsigned a : 1, : 0, x : 1; }":           {2, 2, 0x100},
		"union { short x; char b[3]; }":                    {4, 2, 0xffff},
	} {
		if got, err := measure(t, declaration); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %#x, %v; want %#x", declaration, got, err, want)
		}
	}
}

func TestTriCoreRefusals(t *testing.T) {
	for declaration, want := range map[string]string{
		"struct { long long x : 33; }":           "more than 32 bits",
		"struct { unsigned a : 15, x : 18; }":    "two half-word boundaries",
		"struct { unsigned char a : 6, x : 6; }": "its declared type",
		"struct { unsigned x : 1, : 31; }":       "an unnamed bit-field",
		"union { unsigned char x, bytes[3]; }":   "a union of several bytes",
	} {
		if _, err := measure(t, declaration); err == nil || !strings.Contains(err.Error(), "not supported: on TriCore") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v; want a refusal with %q", declaration, err, want)
		}
	}
}
