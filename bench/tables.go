package main

import (
	"fmt"
	"math"
	"strings"
)

// header begins a Markdown table.
func (b *bench) header(columns ...string) {
	fmt.Fprintf(b.out, "| %s |\n| --- |%s\n", strings.Join(columns, " | "), strings.Repeat(" --: |", len(columns)-1))
}

func (p process) seconds() string {
	if p.killed {
		return fmt.Sprintf("> %.3g", p.elapsed.Seconds())
	}
	return fmt.Sprintf("%.3f", p.elapsed.Seconds())
}

func list(ids []string) string {
	if len(ids) == 0 {
		return "none"
	}
	return fmt.Sprintf("%d (%s)", len(ids), strings.Join(ids, ", "))
}

type geometricMean struct {
	logs  float64
	count int
}

func (m *geometricMean) add(x float64) { m.logs, m.count = m.logs+math.Log(x), m.count+1 }

func (m geometricMean) String() string {
	if m.count == 0 {
		return "none"
	}
	return fmt.Sprintf("%.2f", math.Exp(m.logs/float64(m.count)))
}
