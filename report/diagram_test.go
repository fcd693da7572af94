package report

import (
	"encoding/xml"
	"flag"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	m.Run()
}

func violation(d *Diagram) *Results {
	return &Results{Unit: Unit{PeriodMS: 10}, Requirements: []Requirement{{Outcome: Outcome{Verdict: Violated, Steps: d.Steps, Diagram: d}}}}
}

func TestDiagramsOfEveryLength(t *testing.T) {
	for _, c := range []struct {
		diagram *Diagram
		folded  bool
		want    []string
	}{
		{pinch(1, 0), false, []string{"true at step 0 (0 ms). The violation comes at that same step.", "MOTOR_OFF"}},
		{pinch(2, 0), false, []string{"The violation comes at step 1 (10 ms), 1 step (10 ms) later.", "MOTOR_UP"}},
		{pinch(53, 40), false, []string{">52</text>", ">520 ms</text>", ">400 ms</text>"}},
		{pinch(600, 99), true, []string{">599</text>", ">5.99 s</text>", ">990 ms</text>", "396 steps (3.96 s)"}},
		{pinch(65_000, 30_000), true, []string{">64999</text>", ">649.99 s</text>", ">300 s</text>"}},
		{busy(pinch(65_000, 30_000)), true, []string{"29,990 changes in steps 6 to 29995", "Hatching stands for"}},
	} {
		t.Run(strconv.Itoa(c.diagram.Steps), func(t *testing.T) {
			figure := regexp.MustCompile(`(?s)<figure>.*</figure>`).FindString(written(t, violation(c.diagram).WriteHTML))
			wantAll(t, figure, append(c.want, ">violated</text>", ">trigger</text>")...)
			if err := xml.Unmarshal([]byte(figure), new(struct{})); err != nil {
				t.Error(err)
			}
			if folded := strings.Contains(figure, `class="fold"`); folded != c.folded {
				t.Errorf("folded is %t", folded)
			}
			if size := len(written(t, violation(c.diagram.Trim()).WriteJSON)); len(figure) > 25_000 || size > 15_000 {
				t.Errorf("%d bytes of SVG and %d of JSON", len(figure), size)
			}
		})
	}
}

func TestStoryOfTriggers(t *testing.T) {
	hidden := high("trigger", Observer, 9, 1, 2)
	hidden.Changes[2].Omitted = 2
	for want, signals := range map[string][]Signal{
		"The violation comes at step 8.": {hidden, high("trigger", Input, 9, 1), high("trigger2", Observer, 9)},
		"The trigger is last true at step 5. The violation comes at step 8, 3 steps later.": {high("trigger", Observer, 9, 1, 2, 5, 6)},
		"The trigger of sentence 2 is true at step 1. The trigger of sentence 1 is true from step 3 to step 8. The violation comes at step 8.": {
			high("trigger1", Observer, 9, 3), high("trigger2", Observer, 9, 1, 2),
		},
	} {
		if got := draw(&Diagram{Steps: 9, Signals: signals}, 0).Story; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTrimKeepsTheObserverAndLongHolds(t *testing.T) {
	d := &Diagram{Steps: 9000, Signals: []Signal{sampled("rests", Input, 9000, func(step int) int {
		return min(step, 3000) + max(step-6000, 0)
	})}}
	for i := range 40 {
		d.Signals = append(d.Signals, high(fmt.Sprint("in", i), Input, 9000))
	}
	d.Signals = append(d.Signals, high("ok", Observer, 9000, 0, 8999))
	got := d.Trim()
	if len(got.Signals) != 33 || got.OmittedSignals != 9 || got.Signals[32].Name != "ok" {
		t.Fatalf("kept %d signals and left out %d", len(got.Signals), got.OmittedSignals)
	}
	if !slices.Contains(got.Signals[0].Changes, Change{Step: 3000, Value: "3000"}) {
		t.Errorf("the rest is lost: %v", got.Signals[0].Changes)
	}
	wantAll(t, written(t, violation(got).WriteHTML), "9 more signals are left out.")
}

// randomDiagram mixes bursts of changes with holds of every length.
func randomDiagram(t *rapid.T) *Diagram {
	d := &Diagram{}
	for i := range rapid.IntRange(1, 6).Draw(t, "signals") {
		signal := Signal{Name: fmt.Sprint("trigger", i), Role: Role(rapid.IntRange(1, 3).Draw(t, "role")), Boolean: i%2 == 0}
		step := 0
		for range rapid.IntRange(1, 14).Draw(t, "bursts") {
			hold := rapid.SampledFrom([]int{1, 2, 7, 300, 20_000}).Draw(t, "hold")
			for range rapid.IntRange(1, 1+200/hold).Draw(t, "changes") {
				signal.Record(step, strconv.Itoa(len(signal.Changes)%2), "")
				step += hold
			}
		}
		d.Signals, d.Steps = append(d.Signals, signal), max(d.Steps, step)
	}
	return d
}

func TestTrimIsHonest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := randomDiagram(t)
		trimmed := d.Trim()
		for i, signal := range trimmed.Signals {
			all, next := d.Signals[i].Changes, 0
			for _, change := range signal.Changes {
				if change.Step != all[next].Step || change.Value != all[next].Value {
					t.Fatalf("%v stands for %v", change, all[next])
				}
				next += 1 + change.Omitted
			}
			if next != len(all) || len(signal.Changes) > maxChanges {
				t.Fatalf("%d changes account for %d of %d", len(signal.Changes), next, len(all))
			}
		}
		if !reflect.DeepEqual(trimmed.Trim(), trimmed) || !slices.Equal(trimmed.triggers(), d.triggers()) {
			t.Fatal("a second trim or the triggers differ")
		}
	})
}

// A stretch that shows a value holds no change, and one that shows a count holds
// that many.
func TestDrawingIsHonest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := randomDiagram(t)
		g := draw(d, 10)
		for i, signal := range g.diagram.Signals {
			end := 0
			for _, s := range g.stretches(signal) {
				inside := slices.DeleteFunc(slices.Clone(d.Signals[i].Changes), func(c Change) bool { return c.Step < s.from || c.Step >= s.to })
				if s.from != end || len(inside) != max(s.changes, 1) || s.changes == 0 && inside[0].Value != s.held.Value {
					t.Fatalf("%+v after step %d stands for %v", s, end, inside)
				}
				end = s.to
			}
			if end != d.Steps {
				t.Fatalf("the lane ends at step %d of %d", end, d.Steps)
			}
		}
		if g.End-g.Violation < 10 || g.End > g.Left+g.Width {
			t.Fatalf("the violating step lies at %v..%v", g.Violation, g.End)
		}
	})
}
