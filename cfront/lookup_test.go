package cfront_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

func namedUnit(t *testing.T) *cfront.Unit {
	dir := write(t, "a.c", `#include <stdint.h>
#define LIMIT ((uint8_t)(BASE + 1))
#define BASE 299
#define GAIN 1.5f
#define LOCAL 1
#define CALL step()
enum mode { OFF, ON = 4 };
struct { enum mode mode; struct { int8_t crc; unsigned flag : 3; } rx[2]; int *link; } in;
struct inner { _Bool ready; };
struct context { short x; struct inner *inner; };
static int count, only_here;
int speed, *loose, *const fixed = &speed;
long double precise;
float step(struct context *p, uint16_t *level, int row[3], char key) { static long ticks; return 0; }
`, "lib/b.c", "#define LOCAL 2\nstatic char count;\n")
	return must(cfront.Load(t.Context(), cfront.Config{Dir: dir, Sources: []string{"a.c", "lib/b.c"}, Step: "step"}))(t)
}

func describe(s ir.Symbol) string {
	switch s.Kind {
	case ir.Constant:
		return fmt.Sprintf("%s = %s", s.Type, s.Type.Format(s.Value))
	case ir.Array:
		return fmt.Sprintf("%s [%d]", s.Name, s.Len)
	case ir.Record:
		return fmt.Sprintf("%s %v", s.Name, s.Fields)
	}
	text := fmt.Sprintf("%s %s", s.Name, s.Type)
	for _, label := range s.Labels {
		text += fmt.Sprintf(" %s=%d", label.Name, label.Value)
	}
	return text
}

func TestLookup(t *testing.T) {
	unit := namedUnit(t)
	for path, want := range map[string]string{
		"in":              "in [mode rx]",
		"in.mode":         "in.mode uint32 OFF=0 ON=4",
		"in.rx":           "in.rx [2]",
		"in.rx[1].crc":    "in.rx[1].crc int8",
		"in.rx[0].flag":   "in.rx[0].flag uint3",
		"step::ticks":     "step::ticks int64",
		"only_here":       "only_here int32",
		"a.c::only_here":  "only_here int32",
		"a.c::count":      "a.c::count int32",
		"b.c::count":      "lib/b.c::count int8",
		"lib/b.c::count":  "lib/b.c::count int8",
		"ON":              "int32 = 4",
		"LIMIT":           "uint8 = 44",
		"GAIN":            "float32 = 1.5",
		"INT16_MIN":       "int32 = -32768",
		"b.c::LOCAL":      "int32 = 2",
		"return":          "return float32",
		"key":             "key int8",
		"p":               "p [x inner]",
		"p->x":            "p->x int16",
		"p.x":             "p->x int16",
		"(*p).x":          "p->x int16",
		"p[0].x":          "p->x int16",
		"p->inner->ready": "p->inner->ready bool",
		"*level":          "*level uint16",
		"level[0]":        "*level uint16",
		"row[2]":          "row[2] int32",
		"*row":            "row[0] int32",
		"*fixed":          "speed int32",
	} {
		if symbol, err := unit.Lookup(path); err != nil || describe(symbol) != want {
			t.Errorf("%s: got %q, %v; want %q", path, describe(symbol), err, want)
		}
	}
}

func TestLookupErrors(t *testing.T) {
	unit := namedUnit(t)
	for path, want := range map[string]string{
		"sped":      "did you mean speed?",
		"LIMITT":    "did you mean LIMIT?",
		"ticks":     "did you mean step::ticks?",
		"in.mdoe":   "did you mean mode?",
		"count":     "write a.c::count (line 11) or lib/b.c::count (line 2)",
		"LOCAL":     "LOCAL has different values in a.c and lib/b.c",
		"CALL":      "the macro CALL is not a constant number",
		"in.rx[2]":  "in.rx has 2 elements",
		"speed[0]":  "speed is not an array",
		"level[1]":  "level points at a single unsigned short",
		"*loose":    "loose is a pointer",
		"precise":   "long double",
		"speed + 1": "is not the name of a variable",
		"":          "is not the name of a variable",
	} {
		if _, err := unit.Lookup(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}
