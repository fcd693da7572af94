// inputs: in in.which=0..15 in.i=-1..4
#include <string.h>
struct { unsigned char which; int i; } in;
int out;
static struct { int first[4], after; } s;
static int grid[2][4], row[4], *stale;
static const int fixed = 1;

static void leak(void) {
  int local = 1;
  stale = &local;
}

void step(void) {
  int *p = row;
  switch (in.which) {
  case 0: out = row[in.i]; break; // fails: out-of-bounds
  case 1: s.first[in.i & 7] = 1; break; // fails: out-of-bounds
  case 2: out = grid[0][in.i & 7]; break; // fails: out-of-bounds
  case 3: p[in.i]++; break; // fails: out-of-bounds
  case 4: memset(row, 1, 5 * (in.i & 7)); break; // fails: out-of-bounds
  case 5: leak(); out = *stale; break; // fails: out-of-bounds
  case 6: *(int *)&fixed = 2; break; // fails: out-of-bounds
  case 7: out = p < grid[0]; break; // fails: out-of-bounds
  case 8: out = *(long *)&out; break; // fails: out-of-bounds
  case 9: memcpy(row + 1, row, 4 * (in.i & 3)); break; // fails: out-of-bounds
  case 10: memcpy(row + 2, row, 4 * (in.i & 2)); break;
  case 11: { { int inner = 1; p = &inner; } out = *p; break; } // fails: out-of-bounds
  default: out = in.i >= 0 && in.i < 4 ? p[in.i] : &row[4] - p;
  }
}
