package starter

import (
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/vigil-c/vigil/cfront"
)

const (
	lineWidth    = 110
	maxAligned   = 60 // the column beyond which remarks are not lined up
	alternatives = 8
)

// WriteYAML writes the project file.
func (p *Project) WriteYAML(w io.Writer) error {
	var y document
	y.comment("A first guess by `vigil init`. Check the functions and the inputs, since a proof covers only what they allow. " +
		"Then write requirements in " + Workbook + " and run `vigil verify`.")
	for _, doubt := range p.Doubts {
		y.comment("Check: " + doubt.Error())
	}
	p.writeBuild(&y)
	p.writeCalls(&y)
	p.writeStubs(&y)
	p.writeSignals(&y)
	y.line("\nrequirements: [%s]", Workbook)
	y.line("\n# What the environment guarantees at every step, as expressions over the inputs.\n# assume: []")
	_, err := io.WriteString(w, y.String())
	return err
}

func (p *Project) writeBuild(y *document) {
	y.line("")
	y.list("sources", p.Sources)
	y.list("include", p.Include)
	if len(p.Define) > 0 {
		y.line("define:")
	}
	for _, name := range slices.Sorted(maps.Keys(p.Define)) {
		y.line("  %s: %s", scalar(name), scalar(p.Define[name]))
	}
	y.line("target: %s  # the sizes of types: %s", p.Target, strings.Join(cfront.TargetNames(), ", "))
}

func (p *Project) writeCalls(y *document) {
	others := func(names []string) {
		if len(names) > alternatives {
			names = append(names[:alternatives:alternatives], "...")
		}
		if len(names) > 0 {
			y.comment("Other candidates: " + strings.Join(names, ", "))
		}
	}
	y.line("")
	if others(p.OtherInits); p.Init != "" {
		y.line("init: %s", scalar(p.Init))
	} else {
		y.line("# init:  # a function to call once, before the first step")
	}
	others(p.OtherSteps)
	y.line("step: %s", scalar(p.Step))
	y.line("# period: 10ms  # the time between steps; needed for durations in ms or s")
	if len(p.Lengths) > 0 {
		y.line("lengths:  # of the arrays that parameters point at")
	}
	for _, name := range slices.Sorted(maps.Keys(p.Lengths)) {
		y.line("  %s: %d", scalar(name), p.Lengths[name])
	}
}

func (p *Project) writeStubs(y *document) {
	if len(p.Stubs) == 0 {
		return
	}
	y.line("")
	y.comment("These functions have no body, and get stubs that may return and write any value: " + strings.Join(p.Stubs, ", "))
	ranged := slices.DeleteFunc(p.With(cfront.FromStubRole), func(s cfront.Signal) bool { return s.Range == "any" })
	if len(ranged) > 0 {
		y.line("stubs:  # narrower values for some of them")
	}
	last := ""
	for _, s := range ranged {
		function, port, _ := strings.Cut(s.Name, "::")
		if function != last {
			y.line("  %s:", scalar(function))
		}
		y.line("    %s: %s  # %s", scalar(port), s.Range, s.Type)
		last = function
	}
}

func (p *Project) writeSignals(y *document) {
	y.line("\n# Written before each step. Narrow each to what can occur, as in 0..100; a float with `any` may be NaN.")
	y.entries("inputs", p.With(cfront.InputRole), choice)
	if calibrations := p.With(cfront.CalibrationRole); len(calibrations) > 0 {
		y.line("\n# Chosen once, before init. Those in comments keep the code's values: give one a range, and a proof covers all of it.")
		y.entries("calibrations", calibrations, choice)
	}
	y.line("\n# Recorded in vectors. Requirements may also name any other variable.")
	y.entries("outputs", p.Outputs(), func(s cfront.Signal) string { return "- " + scalar(s.Name) })
}

func choice(s cfront.Signal) string {
	if s.Preset {
		return "# " + scalar(s.Name) + ": " + s.Range
	}
	return scalar(s.Name) + ": " + s.Range
}

// document is YAML that is written line by line, for the sake of its comments.
type document struct{ strings.Builder }

func (y *document) line(format string, args ...any) { fmt.Fprintf(y, format+"\n", args...) }

// comment wraps a text, in which no character can end the comment.
func (y *document) comment(text string) {
	line := "#"
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }) {
		if len(line) > 1 && len(line)+len(word) >= lineWidth {
			y.line("%s", line)
			line = "#  "
		}
		line += " " + word
	}
	y.line("%s", line)
}

func (y *document) list(key string, items []string) {
	if len(items) > 0 {
		y.line("%s:", key)
	}
	for _, item := range items {
		y.line("  - %s", scalar(item))
	}
}

func (y *document) entries(key string, signals []cfront.Signal, entry func(cfront.Signal) string) {
	y.line("%s:", key)
	width := 0
	for _, s := range signals {
		width = min(max(width, len(entry(s))), maxAligned)
	}
	for _, s := range signals {
		y.line("  %-*s  # %s", width, entry(s), strings.TrimSuffix(s.Type+", "+s.Remark, ", "))
	}
}

var (
	plain   = regexp.MustCompile(`^[\w./]([\w./>-]|::\w)*$`)
	keyword = regexp.MustCompile(`(?i)^(null|true|false|\.nan|\.inf)$`)
)

// scalar quotes a text unless YAML is sure to read it as it is. Go's escapes are YAML's too.
func scalar(text string) string {
	if plain.MatchString(text) && !keyword.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
