#include <assert.h>
#include <stdlib.h>
unsigned char in;
unsigned out;

void step(void) {
  assert(in != 1); // fails: assertion
  assert(in != 1);
  if (in == 2) abort(); // fails: assertion
  if (in == 3) for (;;) out++; // fails: assertion
  out += 100 / (in - 2);
}
_Static_assert(sizeof out == 4, "unsigned has 32 bits");
