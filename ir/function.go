package ir

import "math"

// Function is a function of C's math.h whose result differs from library to
// library. It is the immediate of an [OpFLibrary].
type Function uint8

// The functions.
const (
	Acos Function = iota
	Acosh
	Asin
	Asinh
	Atan
	Atan2
	Atanh
	Cbrt
	Cos
	Cosh
	Erf
	Erfc
	Exp
	Exp2
	Expm1
	Fmax // only which of two zeros it gives is open
	Fmin
	Hypot
	Log
	Log10
	Log1p
	Log2
	Pow
	Sin
	Sinh
	Tan
	Tanh
)

var functions = [...]struct {
	name   string
	unary  func(x float64) float64
	binary func(x, y float64) float64
}{
	Acos:  {name: "acos", unary: math.Acos},
	Acosh: {name: "acosh", unary: math.Acosh},
	Asin:  {name: "asin", unary: math.Asin},
	Asinh: {name: "asinh", unary: math.Asinh},
	Atan:  {name: "atan", unary: math.Atan},
	Atan2: {name: "atan2", binary: math.Atan2},
	Atanh: {name: "atanh", unary: math.Atanh},
	Cbrt:  {name: "cbrt", unary: math.Cbrt},
	Cos:   {name: "cos", unary: math.Cos},
	Cosh:  {name: "cosh", unary: math.Cosh},
	Erf:   {name: "erf", unary: math.Erf},
	Erfc:  {name: "erfc", unary: math.Erfc},
	Exp:   {name: "exp", unary: math.Exp},
	Exp2:  {name: "exp2", unary: math.Exp2},
	Expm1: {name: "expm1", unary: math.Expm1},
	Fmax:  {name: "fmax", binary: func(x, y float64) float64 { return pick(y < x, x, y) }},
	Fmin:  {name: "fmin", binary: func(x, y float64) float64 { return pick(x < y, x, y) }},
	Hypot: {name: "hypot", binary: math.Hypot},
	Log:   {name: "log", unary: math.Log},
	Log10: {name: "log10", unary: math.Log10},
	Log1p: {name: "log1p", unary: math.Log1p},
	Log2:  {name: "log2", unary: math.Log2},
	Pow:   {name: "pow", binary: math.Pow},
	Sin:   {name: "sin", unary: math.Sin},
	Sinh:  {name: "sinh", unary: math.Sinh},
	Tan:   {name: "tan", unary: math.Tan},
	Tanh:  {name: "tanh", unary: math.Tanh},
}

// pick gives the second of two zeros, as glibc does on x86-64.
func pick(first bool, x, y float64) float64 {
	if first || math.IsNaN(y) {
		return x
	}
	return y
}

// Functions returns every function, in ascending order.
func Functions() []Function {
	all := make([]Function, len(functions))
	for i := range all {
		all[i] = Function(i)
	}
	return all
}

// String returns the C name of the function for double.
func (f Function) String() string { return functions[f].name }

// Arity returns the number of arguments that the function has in C.
func (f Function) Arity() int {
	if functions[f].binary != nil {
		return 2
	}
	return 1
}

func (f Function) apply(x, y float64) float64 {
	if f.Arity() == 2 {
		return functions[f].binary(x, y)
	}
	return functions[f].unary(x)
}
