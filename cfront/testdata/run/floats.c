#include <float.h>
#include <math.h>
struct { float f, g; double d; long long n; unsigned long long u; } in;
struct { float f[10]; double d[10]; int test[6]; } out;

void step(void) {
  int n = in.n & 0xff;
  out.f[0] = in.f + in.g * in.f;
  out.f[1] = in.f / in.g;
  out.f[2] = in.f * 0.1;
  out.f[3] = in.d;
  out.f[4] = in.n;
  out.f[5] = in.u;
  out.f[6] = -in.f;
  out.f[7] = sqrtf(fabsf(in.f));
  out.f[8]++;
  out.f[9] = 1.00000005960464477539062501f + FLT_EPSILON;
  out.d[0] = in.d - in.f;
  out.d[1] = in.u;
  out.d[2] = floor(in.d) + ceilf(in.f);
  out.d[3] = round(in.d);
  out.d[4] = rint(in.d) - trunc(in.f);
  out.d[5] = fmin(in.d, 3.5) + fmaxf(in.f, -1);
  out.d[6] = n ? in.f : in.n;
  out.d[7] = 0x1.8p-1 + 1e-320 + .5e1;
  out.d[8] = copysign(2, in.n);
  out.test[0] = (in.f < in.g) + 2 * (in.f >= in.g) + 4 * (in.f != in.f) + 8 * (in.f == in.d);
  out.test[1] = !in.f + 2 * (_Bool)in.d + 4 * (in.g && in.d);
  out.test[2] = !!isnan(in.f) + 2 * !!isinf(in.d) + 4 * !!isfinite(in.f) + 8 * !!isnormal(in.f);
  out.test[3] = fpclassify(in.f) == FP_SUBNORMAL;
  out.test[4] = n *= 0.7;
}
