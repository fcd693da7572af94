package observer_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/ir"
)

// term is an expression with its value by math/big, given the signals at each step
// so far, the first of them being those before step 0. A fault gives nil.
type term struct {
	text  string
	value func(history []values) *big.Int
}

var integerSignals = []string{"b", "u1", "i1", "u3", "i4", "u8", "i8", "u16", "i16", "u32", "i32", "u33", "i63", "u64", "u64b", "i64", "i64b"}

func read(name string, now values) *big.Int {
	symbol, _ := typedNames{}.Lookup(name)
	if symbol.Type.Kind == ir.Signed {
		return big.NewInt(ir.SignExtend(now[name], symbol.Type.Width))
	}
	return new(big.Int).SetUint64(now[name] & ir.Mask(symbol.Type.Width))
}

type generator struct{ *rand.Rand }

func oneOf[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// bits favours the edges of every width.
func (g generator) bits() uint64 {
	near := uint64(g.IntN(5) - 2)
	return oneOf(g, near, near, uint64(g.IntN(70)), 1<<g.IntN(64)+near, 1<<(oneOf(g, 8, 16, 32, 64)-1)+near, g.Uint64(), g.Uint64()>>g.IntN(64))
}

func (g generator) float() float64 {
	return oneOf(g, 0, math.Copysign(0, -1), 0.1, -1, math.NaN(), math.Inf(1), math.Inf(-1), float64(int64(g.bits())), g.NormFloat64()*200, -128.5, 255.5)
}

func (g generator) signals() values {
	now := values{"f32": ir.FloatBits(g.float(), 32), "f64": ir.FloatBits(g.float(), 64)}
	for _, name := range integerSignals {
		now[name] = g.bits()
	}
	for i := range 3 {
		now[fmt.Sprintf("ti64[%d]", i)], now[fmt.Sprintf("tf32[%d]", i)] = g.bits(), ir.FloatBits(g.float(), 32)
		for j := range 3 {
			now[fmt.Sprintf("grid[%d][%d]", i, j)] = g.bits()
		}
	}
	for _, name := range []string{"m", "c", "r", "s"} {
		now[name] = bit(g.IntN(4) > 0)
	}
	return now
}

func truth(b bool) *big.Int { return new(big.Int).SetUint64(bit(b)) }

func inRange(x *big.Int, most int64) bool { return x.IsInt64() && x.Sign() >= 0 && x.Int64() <= most }

func wrapped(x *big.Int, width uint, signed bool) *big.Int {
	modulus := new(big.Int).Lsh(big.NewInt(1), width)
	z := new(big.Int).Mod(x, modulus)
	if signed && z.Bit(int(width)-1) == 1 {
		z.Sub(z, modulus)
	}
	return z
}

type operator struct {
	format string
	apply  func(z, x, y *big.Int) *big.Int
}

func partial(defined func(y *big.Int) bool, apply func(z, x, y *big.Int) *big.Int) func(z, x, y *big.Int) *big.Int {
	return func(z, x, y *big.Int) *big.Int {
		if !defined(y) {
			return nil
		}
		return apply(z, x, y)
	}
}

func nonZero(y *big.Int) bool { return y.Sign() != 0 }
func isCount(y *big.Int) bool { return inRange(y, 64) }

var strictOperators = []operator{
	{"(%s + %s)", (*big.Int).Add}, {"(%s - %s)", (*big.Int).Sub}, {"(%s * %s)", (*big.Int).Mul},
	{"(%s / %s)", partial(nonZero, (*big.Int).Quo)}, {"(%s %% %s)", partial(nonZero, (*big.Int).Rem)},
	{"(%s & %s)", (*big.Int).And}, {"(%s | %s)", (*big.Int).Or}, {"(%s ^ %s)", (*big.Int).Xor},
	{"(%s << %s)", partial(isCount, func(z, x, y *big.Int) *big.Int { return z.Lsh(x, uint(y.Int64())) })},
	{"(%s >> %s)", partial(isCount, func(z, x, y *big.Int) *big.Int { return z.Rsh(x, uint(y.Int64())) })},
	{"(%s < %s)", func(_, x, y *big.Int) *big.Int { return truth(x.Cmp(y) < 0) }},
	{"(%s >= %s)", func(_, x, y *big.Int) *big.Int { return truth(x.Cmp(y) >= 0) }},
	{"(%s != %s)", func(_, x, y *big.Int) *big.Int { return truth(x.Cmp(y) != 0) }},
	{"(%s xor %s)", func(_, x, y *big.Int) *big.Int { return truth(nonZero(x) != nonZero(y)) }},
	{"min(%s, %s)", func(_, x, y *big.Int) *big.Int { return []*big.Int{x, y}[bit(x.Cmp(y) > 0)] }},
	{"max(%s, %s)", func(_, x, y *big.Int) *big.Int { return []*big.Int{x, y}[bit(x.Cmp(y) < 0)] }},
	{"(-%s + ~%s)", func(z, x, y *big.Int) *big.Int { return z.Sub(z.Not(y), x) }},
	{"(abs(%s) - !%s)", func(z, x, y *big.Int) *big.Int { return z.Sub(z.Abs(x), truth(!nonZero(y))) }},
	{"((int8_t)%s + (uint64_t)%s)", func(z, x, y *big.Int) *big.Int { return z.Add(wrapped(x, 8, true), wrapped(y, 64, false)) }},
}

func (g generator) term(depth int) term {
	if depth == 0 {
		if g.IntN(3) > 0 {
			name := oneOf(g, integerSignals...)
			return term{name, func(h []values) *big.Int { return read(name, h[len(h)-1]) }}
		}
		value := big.NewInt(int64(g.bits()))
		value.Lsh(value, oneOf[uint](g, 0, 0, 0, 0, 20))
		return term{"(" + value.String() + ")", func([]values) *big.Int { return value }}
	}
	x, y := g.term(depth-1), g.term(g.IntN(depth))
	// lazy evaluates x, and leaves the rest to then.
	lazy := func(text string, then func(x *big.Int, h []values) *big.Int) term {
		return term{text, func(h []values) *big.Int {
			if first := x.value(h); first != nil {
				return then(first, h)
			}
			return nil
		}}
	}
	strict := func(text string, apply func(x, y *big.Int, now values) *big.Int) term {
		return lazy(text, func(x *big.Int, h []values) *big.Int {
			if second := y.value(h); second != nil {
				return apply(x, second, h[len(h)-1])
			}
			return nil
		})
	}
	switch g.IntN(24) {
	case 0:
		return term{"prev(" + x.text + ")", func(h []values) *big.Int { return x.value(h[:max(len(h)-1, 1)]) }}
	case 1:
		z := g.term(depth - 1)
		return lazy("("+x.text+" ? "+y.text+" : "+z.text+")", func(x *big.Int, h []values) *big.Int { return []term{z, y}[bit(nonZero(x))].value(h) })
	case 2:
		i := g.IntN(3)
		return lazy("("+x.text+[]string{" && ", " || ", " => "}[i]+y.text+")", func(x *big.Int, h []values) *big.Int {
			if nonZero(x) == (i == 1) {
				return truth(i > 0)
			} else if second := y.value(h); second != nil {
				return truth(nonZero(second))
			}
			return nil
		})
	case 3:
		return lazy("ti64["+x.text+" % 4]", func(x *big.Int, h []values) *big.Int {
			if i := new(big.Int).Rem(x, big.NewInt(4)); inRange(i, 2) {
				return read(fmt.Sprintf("ti64[%d]", i), h[len(h)-1])
			}
			return nil
		})
	case 4:
		return strict("grid["+x.text+" & 3]["+y.text+" & 3]", func(x, y *big.Int, now values) *big.Int {
			if i, j := wrapped(x, 2, false), wrapped(y, 2, false); inRange(i, 2) && inRange(j, 2) {
				return read(fmt.Sprintf("grid[%d][%d]", i, j), now)
			}
			return nil
		})
	}
	op := oneOf(g, strictOperators...)
	if g.IntN(2) == 0 {
		x, y = y, x
	}
	return strict(fmt.Sprintf(op.format, x.text, y.text), func(x, y *big.Int, _ values) *big.Int { return op.apply(new(big.Int), x, y) })
}

// probe compares an expression with a number of 256 bits that four signals give.
const probe = " == i64w * 0x1000000000000000000000000000000000000000000000000 + (u64x << 64 << 64) + (u64y << 64) + u64z"

func setProbe(now values, x *big.Int) {
	for i, name := range []string{"u64z", "u64y", "u64x", "i64w"} {
		now[name] = wrapped(new(big.Int).Rsh(x, uint(64*i)), 64, false).Uint64()
	}
}

func TestIntegersAreExact(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(7, 8))}
	compared := 0
	for i := range 2500 {
		e := g.term(1 + i%3)
		o, err := tryCompile("R", "the unit shall always satisfy "+e.text+probe)
		if err != nil && strings.Contains(err.Error(), "256 bits") {
			continue
		} else if err != nil {
			t.Fatalf("%s: %v", e.text, err)
		}
		history := []values{g.signals()}
		r := start(o, history[0])
		for range 12 {
			now := g.signals()
			history = append(history, now)
			want, off := e.value(history), g.IntN(4) == 0
			if want != nil {
				setProbe(now, new(big.Int).Xor(want, new(big.Int).Lsh(truth(off), uint(g.IntN(200)))))
				compared++
			}
			if r.step(now); (r.fault() != "") != (want == nil) || want != nil && r.response() == off {
				t.Fatalf("%s should be %v, but is not, or has the fault %q, on %v", e.text, want, r.fault(), history)
			}
		}
	}
	if compared < 15000 {
		t.Errorf("only %d values were compared", compared)
	}
}

func TestIntegersRoundOnceToFloats(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(9, 10))}
	// The terms make ties, and values just beside them, likely.
	const sum = "(i64 << u8 % 65) + (i8 << u8b % 65) + i4"
	r := start(compile(t, "the unit shall always satisfy (double)("+sum+") == f64 && (float)("+sum+") == f32"), nil)
	for range 20000 {
		now := g.signals()
		now["u8b"] = g.bits()
		x := new(big.Int).Lsh(read("i64", now), uint(now["u8"]&255%65))
		x.Add(x, new(big.Int).Lsh(read("i8", now), uint(now["u8b"]&255%65))).Add(x, read("i4", now))
		double, _ := new(big.Float).SetInt(x).Float64()
		single, _ := new(big.Float).SetInt(x).Float32()
		now["f64"], now["f32"] = math.Float64bits(double), uint64(math.Float32bits(single))
		if r.step(now); !r.response() {
			t.Fatalf("%v is not rounded to %v and %v", x, double, single)
		}
	}
}

// floatCases give what Go, whose floats are IEEE 754's too, makes of f32 and f64.
var floatCases = map[string]func(x float32, y float64) bool{
	"f32 == 0.1":                func(x float32, _ float64) bool { return x == 0.1 },
	"-0.1 < -f32":               func(x float32, _ float64) bool { return -0.1 < -x },
	"abs(f32) <= (0.1)":         func(x float32, _ float64) bool { return -0.1 <= x && x <= 0.1 },
	"f32 + 0 <= 0.1":            func(x float32, _ float64) bool { return float64(x) <= 0.1 },
	"f64 == 0.1 or f64 == 0.1f": func(_ float32, y float64) bool { return y == 0.1 || y == float64(float32(0.1)) },
	"f32 == f64":                func(x float32, y float64) bool { return float64(x) == y },
	"f32 != f32":                func(x float32, _ float64) bool { return math.IsNaN(float64(x)) },
	"!(f64 >= 0)":               func(_ float32, y float64) bool { return y < 0 || math.IsNaN(y) },
	"f64":                       func(_ float32, y float64) bool { return y != 0 },
	"f32 * f32 - f64 / 3 > 1":   func(x float32, y float64) bool { return float64(float64(x)*float64(x))-y/3 > 1 },
	"1 / abs(f64) > 1e300":      func(_ float32, y float64) bool { return 1/math.Abs(y) > 1e300 },
	"1 / -f64 > 0":              func(_ float32, y float64) bool { return 1/-y > 0 },
	"min(f32, f64) <= 0":        func(x float32, y float64) bool { return min(float64(x), y) <= 0 },
	"max(f64, 3) >= 3":          func(_ float32, y float64) bool { return max(y, 3) >= 3 },
	"(float)f64 == 0.1":         func(_ float32, y float64) bool { return float32(y) == 0.1 },
	"(f32 > 0 ? f32 : f64) < 0.5": func(x float32, y float64) bool {
		return x > 0 && x < 0.5 || (x <= 0 || math.IsNaN(float64(x))) && y < 0.5
	},
	"(f32 > 0) + 0.5 > 1": func(x float32, _ float64) bool { return x > 0 },
	"f64 < 1.0 / 0":       func(_ float32, y float64) bool { return y < math.Inf(1) },
	"abs(f64) < 129 && f64 < 128 && (int8_t)f64 == -128": func(_ float32, y float64) bool { return math.Trunc(y) == -128 },
	"f32 > -1 && f32 < 256 && (uint8_t)f32 == 255":       func(x float32, _ float64) bool { return math.Trunc(float64(x)) == 255 },
}

func TestFloats(t *testing.T) {
	for expr, want := range floatCases {
		g := generator{rand.New(rand.NewPCG(11, 12))}
		r := start(compile(t, "the unit shall always satisfy "+expr), nil)
		for range 300 {
			now := g.signals()
			x, y := math.Float32frombits(uint32(now["f32"])), math.Float64frombits(now["f64"])
			if r.step(now); r.response() != want(x, y) || r.fault() != "" {
				t.Fatalf("%s is %v for f32 = %v and f64 = %v, with the fault %q", expr, r.response(), x, y, r.fault())
			}
		}
	}
}
