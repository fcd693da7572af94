#include <stdbool.h>
struct { long long wide; int n; bool flag; } in;
long long out[14];
static unsigned char total;
static signed char low;
static bool toggle;

static short narrow(unsigned char x) { return x * 300; }

void step(void) {
  bool b = in.wide;
  char c;
  out[0] = (signed char)in.wide;
  out[1] = (unsigned short)in.wide;
  out[2] = (unsigned)(short)in.n;
  out[3] = b;
  out[4] = c = in.n;
  out[5] = total += in.wide & 0xfff;
  out[6] = low--;
  out[7] = narrow(in.n);
  out[8] = b += 2;
  out[9] = toggle--;
  out[10] = (bool)(in.n & 256) + in.flag;
  c = -100;
  out[11] = c /= 3u;
  out[12] = total >>= 1;
  out[13] = ~in.flag;
}
