#include <assert.h>
#include <math.h>
struct { float f, g; double d, e; int n; unsigned char which; } in;
struct { float f[8]; double d[8]; int exponent[2], test; long long whole; } out;

void step(void) {
  double *nowhere = 0;
  out.f[0] = fmodf(in.f, in.g);
  out.f[1] = remainderf(in.f, in.g);
  out.f[2] = ldexpf(in.f, in.n);
  out.f[3] = frexpf(in.f, &out.exponent[0]);
  out.f[4] = modff(in.f, &out.f[5]);
  out.f[6] = nextafterf(in.f, in.g);
  out.f[7] = fdimf(in.f, in.g);
  out.d[0] = fmod(in.d, in.e);
  out.d[1] = remainder(in.d, 360);
  out.d[2] = scalbn(in.d, in.n);
  out.d[3] = frexp(in.d, out.exponent + 1);
  out.d[4] = modf(in.d, &out.d[5]);
  out.d[6] = nextafter(in.d, in.e);
  out.d[7] = ldexp(in.d, -1070);
  out.test = isgreater(in.f, in.g) + 2 * isgreaterequal(in.f, in.d) + 4 * isless(in.d, in.e) + 8 * islessequal(in.f, in.g) +
             16 * islessgreater(in.f, in.g) + 32 * isunordered(in.f, in.d);
  assert(!(sinf(in.f) > 1) && !(exp(in.d) < 0) && !(erf(in.d) > 1) && !(erff(in.f) < -1) && !(atan2(in.d, in.e) > 4));
  if (fabs(in.d) < 1e9 && fabsf(in.f) < 1e9f) out.whole = lround(in.d) + 3 * lrint(in.d) + 5 * llroundf(in.f) + 7 * llrintf(in.f);
  if (in.which == 1) out.whole = lroundf(in.g); // fails: float-to-int
  if (in.which == 2) modf(in.d, nowhere); // fails: null-pointer
}
