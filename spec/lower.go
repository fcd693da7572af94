package spec

import "github.com/vigil-c/vigil/grammar"

// lower brings a sentence into the core form, after Giannakopoulou et al.,
// "Automated formalization of structured natural language requirements". Every
// scope is a set of steps, and so an expression over the past. "Only in S, R"
// means that outside S the opposite of R holds.
func (ctx Context) lower(tree *grammar.Sentence) (s Sentence, err error) {
	s.Component = tree.Component
	if tree.Scope != nil {
		if s.Scope, err = ctx.scope(tree.Scope, tree.Only); err != nil {
			return s, err
		}
	}
	if tree.Trigger != nil {
		s.Level = tree.Trigger.Keyword == grammar.Whenever
		if s.Trigger, err = ctx.trigger(tree.Trigger); err != nil {
			return s, err
		}
	}
	timing := tree.Timing
	if s.Timing, err = timingOf(timing, tree.Only); err != nil {
		return s, err
	}
	if timing.Duration != nil {
		s.Duration, err = ctx.duration(timing.Duration)
	} else if timing.Condition != nil {
		s.Stop, err = ctx.condition(timing.Condition)
	}
	if err != nil {
		return s, err
	}
	if s.Response, err = ctx.condition(tree.Response); err == nil && tree.Only {
		s.Response = negation(s.Response)
	}
	return s, err
}

func (ctx Context) scope(clause *grammar.Clause, only bool) (*Expr, error) {
	mode, err := ctx.condition(clause.Condition)
	if err != nil {
		return nil, err
	}
	steps := mode
	switch clause.Keyword {
	case grammar.NotIn:
		steps = negation(mode)
	case grammar.Before:
		steps = negation(apply(Once, Boolean, mode))
	case grammar.After:
		steps = apply(Once, Boolean, apply(And, Boolean, negation(mode), apply(Once, Boolean, mode)))
	}
	if only {
		steps = negation(steps)
	}
	if steps != mode {
		steps.Text = excerpt(clause.Text)
	}
	return steps, nil
}

func (ctx Context) trigger(clause *grammar.Clause) (*Expr, error) {
	condition, err := ctx.condition(clause.Condition)
	if err != nil || clause.Duration == nil {
		return condition, err
	}
	held := apply(Persisted, Boolean, condition)
	held.Text = clause.Condition.Text + " for " + clause.Duration.Text
	held.Duration, err = ctx.duration(clause.Duration)
	return held, err
}

// timings gives for each keyword its timing, and the timing of the negated
// response that says the opposite. What is left zero needs an infinite run, or
// more memory than a counter.
var timings = map[grammar.Keyword]struct{ plain, opposite Timing }{
	grammar.Immediately: {Immediately, Immediately},
	grammar.Next:        {Next, Next},
	grammar.Always:      {plain: Always},
	grammar.Never:       {plain: Never},
	grammar.Eventually:  {opposite: Always},
	grammar.Finally:     {Finally, Finally},
	grammar.Within:      {Within, For},
	grammar.For:         {For, Within},
	grammar.After:       {plain: After},
	grammar.Until:       {Until, Before},
	grammar.Before:      {Before, Until},
}

func timingOf(clause *grammar.Clause, only bool) (Timing, error) {
	if clause == nil {
		return 0, refuse(grammar.Place{}, `add one after "shall": "immediately", "always", "within 50 ms", ...`, "the sentence has no timing")
	}
	switch timing := timings[clause.Keyword]; {
	case only && timing.opposite == 0:
		return 0, refuse(clause.Place, `say what holds outside the scope, as in "when not in MODE, the unit shall never satisfy E"`,
			`%s is not supported in a scope with "only"`, quote(clause.Text))
	case only:
		return timing.opposite, nil
	case timing.plain == 0:
		return 0, refuse(clause.Place, `give a deadline, as in "within 5 s"`, "the timing %s is not supported", quote(clause.Text))
	default:
		return timing.plain, nil
	}
}
