unsigned char in;
unsigned out[5];

// Two loops that overlap, neither inside the other.
static unsigned tangle(unsigned n) {
  unsigned trace = 0;
  if (n & 4) goto second;
first:
  trace = trace * 3 + 1;
second:
  trace = trace * 3 + 2;
  if (n & 1) { n >>= 1; goto first; }
  trace++;
  if (n & 2) { n >>= 2; goto second; }
  return trace;
}

void step(void) {
  unsigned n = in & 7, i = 2;
  if (in & 8) goto inside;
  if (in & 16) {
    out[0] += 1;
  inside:
    out[0] += 2;
  } else {
    out[0] += 4;
  }
again:
  out[1] += n;
  if (n > 4) { n -= 2; goto again; }
  if (n-- > 0) goto again;
  if (in & 1) goto middle;
  for (i = 0; i < 4; i++) {
    out[2] += 10;
  middle:
    for (unsigned j = 0; j < 3; j++)
      if (i + j == in) goto done;
  }
  out[3]++;
done:
  out[4] = in & 128 ? tangle(3) : tangle(6);
}
