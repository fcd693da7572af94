package cfront_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/ir"
)

// TestPrograms runs each program of testdata/run on the model and, up to its
// first error, on gcc. The checks that random runs violate must be exactly those
// that "fails:" comments mark.
func TestPrograms(t *testing.T) {
	marker := regexp.MustCompile(`// fails: (.*)`)
	for _, path := range must(filepath.Glob("testdata/run/*.c"))(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text := string(must(os.ReadFile(path))(t))
			var want []string
			for i, line := range strings.Split(text, "\n") {
				if m := marker.FindStringSubmatch(line); m != nil {
					for kind := range strings.FieldsSeq(m[1]) {
						want = append(want, fmt.Sprint(i+1, " ", kind))
					}
				}
			}
			slices.Sort(want)
			s := open(t, filepath.Dir(path), filepath.Base(path), text)
			runs, violated := s.simulate(2000)
			if !slices.Equal(violated, want) {
				t.Errorf("violated checks:\n got %q\nwant %q", violated, want)
			}
			s.compare(runs)
		})
	}
}

func TestBenchmarkUnits(t *testing.T) {
	for path, directives := range map[string]string{
		"contactor/contactor.c":   "// step: contactor_step\n// inputs: close_request=1..1 crash=0..0 gap_v=-900..900 current_a=-2000..2000\n// watch: relays ready",
		"cruise/cruise.c":         "// step: cruise_step\n// init: cruise_initialize\n// inputs: rtU.speed=0..260 rtU.radar_gap=0..200 rtU.set=0..1 rtU.brake=0..1\n// watch: rtY rtDW",
		"e2e-receiver/receiver.c": "// step: receiver_step\n// inputs: rx rx_new\n// watch: valid assist last_counter good errors",
		"window-lift/window.c":    "// step: window_step\n// init: window_init",
	} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			s := open(t, "../bench/cases", path, directives)
			runs, _ := s.simulate(3000)
			s.compare(runs)
		})
	}
}

// TestLineEnds keeps its sources here, where no editor will tidy them.
func TestLineEnds(t *testing.T) {
	for name, body := range map[string]string{
		"splice":           "ou\\\nt = 1\\\n2 + sizeof \"a\\\nb\";",
		"space in splice":  "// C:\\work\\ \nout = 1;\nout += in;",
		"carriage returns": "// one\rout = 1; // two\r\nout += in;",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := openText(t, "char in; long out;\nvoid step(void) {\nout = 0;\n"+body+"\n}\n")
			runs, _ := s.simulate(1)
			s.compare(runs)
		})
	}
}

func TestABinarySearchIsUnrolledJustAsFarAsItGoes(t *testing.T) {
	for _, test := range []struct {
		narrow string
		ends   bool
	}{{"left = middle", true}, {"left = middle - (middle == 77)", false}} {
		s := openText(t, `unsigned char in; unsigned out;
void step(void) {
  unsigned left = 0, right = 200;
  while (right - left > 1) {
    unsigned middle = (left + right) / 2;
    if (in < middle) right = middle; else `+test.narrow+`;
  }
  out = left;
}`)
		runs, violated := s.simulate(4000)
		bounded := !slices.ContainsFunc(s.sys.Goals, func(g ir.Goal) bool { return g.Check == ir.LoopBound && g.Cond != ir.False })
		if s.compare(runs); bounded != test.ends || (len(violated) == 0) != test.ends {
			t.Errorf("with %s the bound is known: %v; violated checks: %q", test.narrow, bounded, violated)
		}
	}
}
