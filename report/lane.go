package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/report/internal/words"
)

// lane is one signal of a drawing. Its shapes are relative to Y.
type lane struct {
	Y                 px
	Role              Role
	Name, ShortName   string
	Last, ShortLast   string // the value at the violating step
	Broken            bool   // an ok flag that has fallen
	Line, Area, Hatch string // SVG paths
	Hatched           bool
	Cells             []cell
}

// cell is a stretch of a lane with its text and its tooltip.
type cell struct {
	X, Width, Middle px
	Text, Title      string
}

// stretch is some steps of a signal: one held value, or several changes.
type stretch struct {
	from, to int
	held     Change
	changes  int // if positive, held is not valid
}

const narrowest px = 4 // neighbours narrower than this would be a smear

func lastValue(signal Signal) string {
	if n := len(signal.Changes); n > 0 && signal.Changes[n-1].Omitted <= 0 {
		return signal.Changes[n-1].spelled()
	}
	return ""
}

func (c Change) spelled() string {
	if c.Label != "" {
		return c.Label
	}
	return c.Value
}

func (g *drawing) lane(signal Signal, y px) lane {
	l := lane{
		Y: y, Role: signal.Role,
		Name: signal.Name, ShortName: words.Shorten(signal.Name, nameLetters),
		Last: lastValue(signal), ShortLast: words.Shorten(lastValue(signal), valueLetters),
	}
	l.Broken = signal.Role == Observer && strings.HasPrefix(signal.Name, "ok") && l.Last == "0"
	twoLevels := signal.Boolean && !slices.ContainsFunc(signal.Changes, func(c Change) bool {
		return c.Value != "0" && c.Value != "1"
	})
	var line, area, hatch strings.Builder
	box := func(path *strings.Builder, from, to px) {
		fmt.Fprintf(path, "M%v 0H%vV%vH%vZ", from, to, waveHeight, from)
	}
	joined := false // the pen stands at the end of the previous stretch
	for _, s := range g.stretches(signal) {
		from, to := g.x(s.from), g.x(s.to)
		c := cell{X: from, Width: to - from, Middle: (from + to) / 2}
		switch {
		case s.changes > 0:
			box(&hatch, from, to)
			c.Text = fitting(c.Width, words.Count(s.changes, "change"))
			c.Title = fmt.Sprintf("%s in %s", words.Count(s.changes, "change"), s.steps())
			l.Cells, l.Hatched, joined = append(l.Cells, c), true, false
		case twoLevels:
			level := waveHeight
			if s.held.Value == "1" {
				level = 0
				box(&area, from, to)
			}
			if joined {
				fmt.Fprintf(&line, "V%vH%v", level, to)
			} else {
				fmt.Fprintf(&line, "M%v %vH%v", from, level, to)
			}
			joined = true
		default:
			slant := min(3, c.Width/2)
			fmt.Fprintf(&line, "M%v %vL%v 0H%vL%v %vL%v %vH%vZ",
				from, waveHeight/2, from+slant, to-slant, to, waveHeight/2, to-slant, waveHeight, from+slant)
			c.Text = fitting(c.Width, s.held.spelled(), s.held.Value)
			c.Middle = g.clearOfFlags(from, to, c.Text)
			c.Title = fmt.Sprintf("%s, %s", joinFilled(" = ", s.held.Label, s.held.Value), s.steps())
			l.Cells = append(l.Cells, c)
		}
	}
	l.Line, l.Area, l.Hatch = line.String(), area.String(), hatch.String()
	if !twoLevels {
		l.Area = l.Line
	}
	return l
}

// clearOfFlags returns where to centre a text so that, if there is room, no
// flag's line runs through it.
func (g *drawing) clearOfFlags(from, to px, text string) px {
	edges := []px{from, to}
	for _, f := range g.Flags {
		edges = append(edges, min(max(f.X, from), to))
	}
	slices.Sort(edges)
	middle, widest := (from+to)/2, measure(text, smallLetter)+6
	for i, left := range edges[:len(edges)-1] {
		if width := edges[i+1] - left; width > widest {
			middle, widest = left+width/2, width
		}
	}
	return middle
}

func (s stretch) steps() string {
	if s.to-s.from == 1 {
		return fmt.Sprintf("step %d", s.from)
	}
	return fmt.Sprintf("steps %d to %d", s.from, s.to-1)
}

// stretches splits a signal for drawing. Changes that were left out, or that
// lie too close to tell apart, are only counted.
func (g *drawing) stretches(signal Signal) []stretch {
	var all []stretch
	for i, change := range signal.Changes {
		end := g.diagram.end(signal, i)
		if change.Omitted > 0 && change.Step+1 < end {
			all = append(all, stretch{change.Step, change.Step + 1, change, 0}, stretch{change.Step + 1, end, Change{}, change.Omitted})
		} else {
			all = append(all, stretch{change.Step, end, change, 0})
		}
	}
	dense := func(s stretch) bool { return s.changes > 0 || g.x(s.to)-g.x(s.from) < narrowest }
	var merged []stretch
	for _, s := range all {
		if last := len(merged) - 1; last >= 0 && dense(s) && dense(merged[last]) {
			merged[last].to, merged[last].changes = s.to, max(merged[last].changes, 1)+max(s.changes, 1)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}
