// inputs: in in.n=0..8 in.at=0..4
#include <string.h>
struct { unsigned char n, at, fill, data[8]; } in;
struct { unsigned char buffer[12]; unsigned word; short halves[4]; int order[3]; } out;
struct holder { int *p; unsigned flag : 3; char c; };

static int sign(int x) { return (x > 0) - (x < 0); }

void step(void) {
  int target = in.fill;
  struct holder a, b;
  memcpy(out.buffer + in.at, in.data, in.n);
  memcpy(&out.word, out.buffer + in.at, sizeof out.word);
  memmove(out.buffer + 1, out.buffer, in.at);
  memset((char *)out.halves + 1, in.fill + 256, in.at);
  out.order[0] = sign(memcmp(out.buffer, in.data, in.n));
  memset(&a, 0, sizeof a);
  out.order[1] = !a.p + a.flag;
  a.p = &target;
  out.order[2] = *((struct holder *)memcpy(&b, &a, sizeof a))->p;
}
