unsigned char in;
int out;
struct pair { int a, b; unsigned x : 1, y : 1; };

static int maybe(int n) {
  if (n) return 1;
}

void step(void) {
  int n, row[2];
  struct pair p, copy;
  if (in & 1) n = 1;
  if (in & 1) out = n;
  if (in == 2) out = n; // fails: uninitialised
  row[in & 1] = p.a = p.x = 1;
  copy = p;
  out += copy.a + copy.x + row[in & 1];
  if (in == 3) out = copy.y; // fails: uninitialised
  if (in == 4) out = row[1]; // fails: uninitialised
  maybe(0);
  if (in == 5) out = maybe(0); // fails: uninitialised
  for (int i = 0; i < 2; i++) {
    int fresh;
    if (i == 0) fresh = 1;
    if (in == 6) out = fresh; // fails: uninitialised
  }
  for (int i = 0; i < 2; i++) {
    if (i == 1 && in == 7) goto skipped;
    int stale = i;
  skipped:
    out = stale; // fails: uninitialised
  }
}
