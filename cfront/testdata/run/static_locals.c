unsigned char in;
unsigned out[4];

static unsigned count(void) {
  static unsigned calls = 7;
  return calls++;
}

static unsigned *slot(void) {
  static unsigned cells[2], *next = cells + 1;
  return next = next == cells ? cells + 1 : cells;
}

void step(void) {
  static unsigned calls;
  if (in & 1) out[0] = count();
  for (int i = 0; i < 2; i++) {
    static unsigned calls = 100;
    out[1] = calls += in;
  }
  out[2] = --calls;
  out[3] = *slot() += in;
}
