// sources: linking/other.c
// watch: out linking.c::count other.c::count shared
#include "linking/shared.h"
unsigned char in;
unsigned out[4];
static unsigned count = 5;
unsigned shared;
static unsigned bump(void) { return count += 2; }
__attribute__((weak)) unsigned hook(void) { return 1; }

void step(void) {
  extern const unsigned char limits[];
  out[0] = bump();
  out[1] = other(in);
  out[2] = ticket() + limits[in % 3];
  out[3] = hook();
  shared++;
}
