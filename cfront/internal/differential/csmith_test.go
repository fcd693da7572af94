package differential_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

var (
	csmithCount   = flag.Int("csmith", 5, "the number of Csmith programs for each target")
	csmithOptions = flag.String("csmith-options", "--max-funcs 4 --max-block-depth 3 --max-array-dim 2 --max-array-len-per-dim 5", "the options that limit their size")
	csmithInclude = flag.String("csmith-include", "/usr/include/csmith", "the folder of Csmith's headers")
	firstSeed     = flag.Int("seed", 1, "the seed of the first program")
	patience      = flag.Duration("patience", 20*time.Second, "the time that one model may take")
)

// csmithHeader replaces the checksum by the values that go into it, which are
// those of all the globals.
const csmithHeader = `#include <float.h>
#include <math.h>
#include "random_inc.h"
#ifdef RESULTS
unsigned long long out[RESULTS];
static int shown;
#define transparent_crc(value, name, flag) (out[shown++] = (value))
void idle(void) {}
#else
#define transparent_crc(value, name, flag) printf("%lld\n", (long long)(value))
#endif
#define crc32_gentab()
#define platform_main_end(crc, flag)
`

const (
	agrees   = "agrees"
	endless  = "does not end when compiled"
	tooLarge = "outruns the time or the loop bounds"
)

// TestCsmith runs each program twice. As the init function it is computed on
// constants; as the step function its globals are states, so all its paths are
// executed symbolically and merged.
func TestCsmith(t *testing.T) {
	if _, err := os.Stat(filepath.Join(*csmithInclude, "random_inc.h")); err != nil {
		t.Skip("Csmith's headers are not installed")
	}
	for _, o := range oracles() {
		if !o.folds() {
			t.Run(o.name, o.testCsmith)
		}
	}
}

func (o oracle) testCsmith(t *testing.T) {
	t.Parallel()
	need(t, append(o.programs(), "csmith")...)
	tally := map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*csmithCount; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			dir := t.TempDir()
			want, ends := o.compiledCsmith(t, dir, seed)
			if !ends {
				tally[endless]++
				return
			}
			config := cfront.Config{
				Dir: dir, Sources: []string{"a.c"}, Include: []string{*csmithInclude}, Target: o.target,
				Define: map[string]string{"RESULTS": fmt.Sprint(len(want) + 1)}, Init: "main", Step: "idle",
			}
			tally["as init: "+judge(t, config, want)]++
			config.Init, config.Step = "", "main"
			tally["as step: "+judge(t, config, want)]++
		})
	}
	for _, verdict := range slices.Sorted(maps.Keys(tally)) {
		t.Logf("%s: %4d %s", o.name, tally[verdict], verdict)
	}
	if tally["as init: "+agrees] == 0 || tally["as step: "+agrees] == 0 {
		t.Error("no program could be compared")
	}
}

// compiledCsmith generates a program, and returns its globals after a run.
func (o oracle) compiledCsmith(t *testing.T, dir string, seed int) (globals []string, ends bool) {
	write(t, dir, "csmith.h", csmithHeader)
	mustRun(t, dir, append([]string{"csmith", "--seed", fmt.Sprint(seed), "--no-argc", "-o", "a.c"}, strings.Fields(*csmithOptions)...)...)
	mustRun(t, dir, append(strings.Fields(o.compiler), "-w", "-I", *csmithInclude, "-o", "a", "a.c")...)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	output, err := run(ctx, dir, o.launch("./a")...)
	if err != nil && ctx.Err() == nil {
		t.Fatal(err)
	}
	return strings.Fields(output), err == nil
}

var csmithName = regexp.MustCompile(`\b(func_\d+::)?[glp]_\d+\S*`)

// judge compares a model with the compiled program. Csmith's programs have no
// undefined behaviour, so a violated check is a difference too.
func judge(t *testing.T, config cfront.Config, want []string) string {
	ctx, cancel := context.WithTimeout(t.Context(), *patience)
	defer cancel()
	got, err := model(ctx, config, nil, len(want))
	var refusal *ir.Error
	switch {
	case errors.Is(err, context.DeadlineExceeded), slices.ContainsFunc(got.violated, func(g ir.Goal) bool { return g.Check == ir.LoopBound }):
		t.Logf("with %s as the step function: %s", config.Step, tooLarge)
		return tooLarge
	case errors.As(err, &refusal) && strings.HasPrefix(refusal.Message, "not supported"):
		t.Logf("with %s as the step function: %v", config.Step, err)
		return csmithName.ReplaceAllString(refusal.Message, "a variable")
	case err != nil:
		t.Errorf("with %s as the step function: %v", config.Step, err)
		return "fails"
	case len(got.violated) > 0:
		t.Errorf("with %s as the step function: %s at %s", config.Step, got.violated[0].Check, got.violated[0].Span)
		return fmt.Sprint("violates ", got.violated[0].Check)
	}
	for i := range want {
		if printed(got.out[i]) != want[i] {
			t.Errorf("with %s as the step function: value %d is %s when compiled, but %s in the model", config.Step, i, want[i], printed(got.out[i]))
			return "differs"
		}
	}
	return agrees
}
