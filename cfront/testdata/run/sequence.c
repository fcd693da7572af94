unsigned char in;
unsigned out[6];
static unsigned trace;
static unsigned mark(unsigned n) { return trace = trace * 5 + n, n & in; }

void step(void) {
  unsigned i = in & 1, x = in;
  out[0] = mark(1) && mark(2) || mark(4);
  out[1] = mark(1) ? mark(2) : mark(3);
  out[2 + i++]++;
  x = (x++, x + i);
  x = x++ ? x : 7;
  x = mark(x++);
  trace = mark(x);
  out[4] = x + sizeof(i++) + i;
  in & 4 ? (void)mark(1) : (void)0;
  out[5] = trace;
}
