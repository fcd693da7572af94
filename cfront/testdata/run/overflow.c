#include <stdlib.h>
struct { int a, b; long long c, d; short e; } in;
long long out[12];

void step(void) {
  int n = in.a;
  short s = in.e;
  out[0] = in.a + in.b; // fails: signed-overflow
  out[1] = in.a - in.b; // fails: signed-overflow
  out[2] = in.a * in.b; // fails: signed-overflow
  out[3] = in.c * in.d; // fails: signed-overflow
  out[4] = -in.a; // fails: signed-overflow
  out[5] = ++n; // fails: signed-overflow
  out[6] = (int)(unsigned)labs(in.c); // fails: signed-overflow
  out[7] = ++s;
  out[8] = in.e * in.e;
  out[9] = (long long)in.a * in.b;
  out[10] = (unsigned)in.a + in.b;
  out[11] = 2147483647 + 1; // fails: signed-overflow
}
