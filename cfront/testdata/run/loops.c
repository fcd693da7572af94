unsigned char in;
unsigned out[7];

static unsigned factorial(unsigned n) { return n < 2 ? 1 : n * factorial(n - 1); }

void step(void) {
  unsigned n = in, i;
  for (out[0] = 0; n; n &= n - 1) out[0]++;
  for (i = 0; i < 300; i++) {
    if (i & 1) continue;
    if (i == in) break;
    out[1]++;
  }
  out[2] = i;
  n = in;
  do {
    if (n & 2) continue;
    out[3]++;
  } while (n >>= 1);
  for (n = in % 4;; n++)
    if (n == 5) break;
    else out[4] += n;
  for (i = 0; i < in % 3; i++)
    for (n = i; n < in % 4; n++) out[5] += i * n + 1;
  out[6] = factorial(in % 6);
}
