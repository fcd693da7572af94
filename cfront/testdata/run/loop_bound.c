struct { unsigned char which, n; } in;
unsigned out;

static unsigned depth(unsigned n) { return n ? 1 + depth(n - 1) : 0; } // fails: loop-bound

void step(void) {
  unsigned n = in.n, i = 0;
  switch (in.which) {
  case 0:
    while (i < n) i++; // fails: loop-bound
    break;
  case 1:
    while (i < n % 17) i++;
    break;
  case 2: // after one round the condition is a constant
    while (n > 5) n = 9, i++; // fails: loop-bound
    break;
  case 3:
    for (;;) if (i++ == n) break; // fails: loop-bound
    break;
  case 4:
  again: // fails: loop-bound
    if (i++ < n) goto again;
    break;
  case 5:
    i = depth(n);
  }
  out = i;
}
