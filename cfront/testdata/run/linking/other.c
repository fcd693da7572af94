#include "shared.h"
#include "shared.h"
const unsigned char limits[] = {3, 5, 8};
static unsigned count;
static unsigned bump(void) { return count += 3; }
unsigned hook(void) { return 2; }

unsigned other(unsigned char n) {
  if (n & 1) shared += ticket();
  return bump();
}
