package observer_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// formula is a subformula of FRET's past-time logic, with its value at each step so far.
type formula struct {
	op      string
	x, y    *formula
	history []bool
}

// pastTime holds the subformulas of one formula, operands first.
type pastTime struct {
	tokens []string
	parts  []*formula
	n      int
}

var pastToken = regexp.MustCompile(`O\[[^\]]*\]|\$\w+\$|\w+|->|\S`)

// parse reads a formula in which every operator has its parentheses.
func (p *pastTime) parse() *formula {
	take := func() string {
		token := p.tokens[0]
		p.tokens = p.tokens[1:]
		return token
	}
	f := &formula{op: take()}
	if f.op == "(" {
		if strings.ContainsAny(p.tokens[0][:1], "!YZHO") {
			f.op, f.x = take(), p.parse()
		} else {
			f.x, f.op, f.y = p.parse(), take(), p.parse()
		}
		take()
	}
	p.parts = append(p.parts, f)
	return f
}

// holds evaluates the formula at the last step, having seen each shorter prefix.
func (p *pastTime) holds(trace []instant) (value bool) {
	t := len(trace) - 1
	for _, f := range p.parts {
		value = p.at(f, t, trace[t])
		f.history = append(f.history[:t], value)
	}
	return value
}

func (p *pastTime) at(f *formula, t int, now instant) bool {
	once := func(nearest, farthest int) bool {
		return t >= nearest && nearest <= farthest && slices.Contains(f.x.history[max(t-farthest, 0):t-nearest+1], true)
	}
	switch f.op {
	case "TRUE", "FALSE":
		return f.op == "TRUE"
	case "$scope_mode$":
		return now.m
	case "$regular_condition$":
		return now.c
	case "$post_condition$":
		return now.r
	case "$stop_condition$":
		return now.s
	case "!":
		return !f.x.history[t]
	case "&":
		return f.x.history[t] && f.y.history[t]
	case "|":
		return f.x.history[t] || f.y.history[t]
	case "->":
		return !f.x.history[t] || f.y.history[t]
	case "Y":
		return t > 0 && f.x.history[t-1]
	case "Z":
		return t == 0 || f.x.history[t-1]
	case "H":
		return f.x.history[t] && (t == 0 || f.history[t-1])
	case "S":
		return f.y.history[t] || f.x.history[t] && t > 0 && f.history[t-1]
	case "O":
		return once(0, t)
	case "O[<=$duration$]", "O[<$duration$+1]":
		return once(0, p.n)
	case "O[<$duration$]":
		return once(0, p.n-1)
	case "O[=$duration$]":
		return once(p.n, p.n)
	case "O[=$duration$+1]":
		return once(p.n+1, p.n+1)
	}
	panic("unknown operator " + f.op)
}

func TestAgainstFRET(t *testing.T) {
	data := os.Getenv("VIGIL_DATA")
	if data == "" {
		t.Skip("VIGIL_DATA does not name a folder with FRET's fret/semantics.json")
	}
	text, err := os.ReadFile(filepath.Join(data, "fret", "semantics.json"))
	var table map[string]struct{ PtExpanded string }
	if err == nil {
		err = json.Unmarshal(text, &table)
	}
	if err != nil {
		t.Fatal(err)
	}
	scopes := map[string]string{
		"": "null", "in": "in", "when not in": "notin", "before": "before", "after": "after",
		"only in": "onlyIn", "only before": "onlyBefore", "only after": "onlyAfter",
	}
	conditions := map[string]string{"": "null", "when": "regular", "whenever": "holding"}
	random, compared := rand.New(rand.NewPCG(5, 6)), map[string]bool{}
	for _, scope := range []string{"", "in", "when not in", "before", "after", "only in", "only before", "only after"} {
		all := forms([]string{scope}, 1, 2, 5)
		for _, trigger := range triggers {
			all = append(all, form{scope, trigger, "eventually", 0})
		}
		for _, f := range all {
			o, err := tryCompile("R", f.String())
			if err != nil && strings.Contains(err.Error(), "not supported") {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			key := strings.Join([]string{scopes[f.scope], conditions[f.trigger], strings.Replace(f.timing, "at the next timepoint", "next", 1), "satisfaction"}, ",")
			compared[key] = true
			oracle := &pastTime{tokens: pastToken.FindAllString(table[key].PtExpanded, -1), n: f.n}
			oracle.parse()
			r := start(o, nil)
			agree := func(trace []instant) bool {
				// FRET also judges "finally" where the trace ends, but a run of a program goes on.
				scope, scoped := o.System.Signal("scope")
				cutShort := f.timing == "finally" && (!scoped || r.is(scope.Node))
				if want := oracle.holds(trace); want != r.is(r.OK) && !cutShort {
					t.Fatalf("%s: on %v FRET says %v", f, trace, want)
				}
				return r.is(r.OK)
			}
			explore(r, min(12/len(o.System.Inputs)+1, 6), agree)
			for range 40 {
				r = start(o, nil)
				wander(r, random, 60, agree)
			}
		}
	}
	if len(compared) != 222 {
		t.Errorf("compared %d forms, want 222", len(compared))
	}
}
