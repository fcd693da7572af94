#include <stdint.h>
struct { int8_t a; uint8_t b; int16_t c; uint16_t d; int32_t e; uint32_t f; int64_t g; uint64_t h; } in;
long long out[18];

void step(void) {
  out[0] = in.a + in.b;
  out[1] = ~in.b;
  out[2] = -in.d;
  out[3] = -in.f;
  out[4] = in.e < in.f;
  out[5] = in.g < in.f;
  out[6] = in.g < in.h;
  out[7] = in.c < in.d;
  out[8] = in.a + in.f;
  out[9] = in.b ? in.a : in.f;
  out[10] = in.b ? in.a : in.d;
  out[11] = in.d * in.d; // fails: signed-overflow
  out[12] = in.e ^ in.h;
  out[13] = (in.b - 300) / 7u;
  out[14] = sizeof(+in.a) + 10 * sizeof(in.a ? in.a : in.b) + 100 * sizeof(!in.h) + 1000 * sizeof(in.a << in.h);
  out[15] = (long long)in.e < (unsigned long)in.f;
  out[16] = (in.a, in.b) - 256 < 0;
  out[17] = (in.h && in.a) + 2 * (in.g || in.b);
}
