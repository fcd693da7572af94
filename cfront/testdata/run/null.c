#include <string.h>
unsigned char in;
int out;
static struct box { int first, items[2]; } box, *late;

void step(void) {
  struct box *p = in & 1 ? &box : NULL;
  if (p && p->first < 9) p->first++;
  if (in == 2) out = p->items[1]; // fails: null-pointer
  if (in == 4) memset(p, 0, sizeof *p); // fails: null-pointer
  if (in == 6) late->first = 0; // fails: null-pointer
  if (in == 7) late = p;
  out = box.first;
}
