#ifndef __VIGIL_MATH_H
#define __VIGIL_MATH_H
typedef float float_t;
typedef double double_t;

#define INFINITY (1.0F / 0.0F)
#define NAN (0.0F / 0.0F)
#define HUGE_VAL (1.0 / 0.0)
#define HUGE_VALF INFINITY
#define M_E 2.718281828459045
#define M_LOG2E 1.4426950408889634
#define M_LOG10E 0.4342944819032518
#define M_LN2 0.6931471805599453
#define M_LN10 2.302585092994046
#define M_PI 3.141592653589793
#define M_PI_2 1.5707963267948966
#define M_PI_4 0.7853981633974483
#define M_1_PI 0.3183098861837907
#define M_2_PI 0.6366197723675814
#define M_2_SQRTPI 1.1283791670955126
#define M_SQRT2 1.4142135623730951
#define M_SQRT1_2 0.7071067811865476

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
/* With no prototype, an argument keeps its own floating type. */
int __vigil_fpclassify();
#define fpclassify(x) __vigil_fpclassify(x)
int __vigil_isfinite();
#define isfinite(x) __vigil_isfinite(x)
int __vigil_isinf();
#define isinf(x) __vigil_isinf(x)
int __vigil_isnan();
#define isnan(x) __vigil_isnan(x)
int __vigil_isnormal();
#define isnormal(x) __vigil_isnormal(x)
int __vigil_signbit();
#define signbit(x) __vigil_signbit(x)

/* Floating-point exceptions are not modelled, so these are the plain comparisons. */
#define isgreater(x, y) ((x) > (y))
#define isgreaterequal(x, y) ((x) >= (y))
#define isless(x, y) ((x) < (y))
#define islessequal(x, y) ((x) <= (y))
int __vigil_islessgreater(double, double);
#define islessgreater(x, y) __vigil_islessgreater(x, y)
int __vigil_isunordered(double, double);
#define isunordered(x, y) __vigil_isunordered(x, y)

double acos(double); float acosf(float);
double acosh(double); float acoshf(float);
double asin(double); float asinf(float);
double asinh(double); float asinhf(float);
double atan(double); float atanf(float);
double atanh(double); float atanhf(float);
double cbrt(double); float cbrtf(float);
double ceil(double); float ceilf(float);
double cos(double); float cosf(float);
double cosh(double); float coshf(float);
double erf(double); float erff(float);
double erfc(double); float erfcf(float);
double exp(double); float expf(float);
double exp2(double); float exp2f(float);
double expm1(double); float expm1f(float);
double fabs(double); float fabsf(float);
double floor(double); float floorf(float);
double log(double); float logf(float);
double log10(double); float log10f(float);
double log1p(double); float log1pf(float);
double log2(double); float log2f(float);
double nearbyint(double); float nearbyintf(float);
double rint(double); float rintf(float);
double round(double); float roundf(float);
double sin(double); float sinf(float);
double sinh(double); float sinhf(float);
double sqrt(double); float sqrtf(float);
double tan(double); float tanf(float);
double tanh(double); float tanhf(float);
double trunc(double); float truncf(float);
double atan2(double, double); float atan2f(float, float);
double copysign(double, double); float copysignf(float, float);
double fdim(double, double); float fdimf(float, float);
double fmax(double, double); float fmaxf(float, float);
double fmin(double, double); float fminf(float, float);
double fmod(double, double); float fmodf(float, float);
double hypot(double, double); float hypotf(float, float);
double nextafter(double, double); float nextafterf(float, float);
double pow(double, double); float powf(float, float);
double remainder(double, double); float remainderf(float, float);
double fma(double, double, double); float fmaf(float, float, float);
double ldexp(double, int); float ldexpf(float, int);
double scalbn(double, int); float scalbnf(float, int);
double frexp(double, int *); float frexpf(float, int *);
double modf(double, double *); float modff(float, float *);
long lrint(double); long lrintf(float);
long lround(double); long lroundf(float);
long long llrint(double); long long llrintf(float);
long long llround(double); long long llroundf(float);
#endif
