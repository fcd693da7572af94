// inputs: in in.i=0..5 in.j=0..5
#include <stddef.h>
struct { unsigned char i, j; short v; } in;
struct { short row[6]; int a, b; long v[7]; } out;
struct item { int key; short value; };

static void swap(int *x, int *y) {
  int kept = *x;
  *x = *y;
  *y = kept;
}

void step(void) {
  short *p = out.row + in.i, *q = &out.row[in.j], *end = &out.row[6];
  int local = in.v, *either = in.i & 1 ? &out.a : &local, **twice = &either;
  struct item item = {in.v, 2};
  void *member = &item.value;
  *p = in.v;
  swap(*twice, in.j & 1 ? &out.b : &out.a);
  out.v[0] = p - q;
  out.v[1] = (p < q) + 2 * (p == q) + 4 * (p >= q) + 8 * (either == &local) + 16 * !either;
  out.v[2] = end[-1 - in.j];
  out.v[3] = ((unsigned char *)out.row)[in.i + in.j];
  out.v[4] = ((struct item *)((char *)member - offsetof(struct item, value)))->key;
  out.v[5] = 0;
  while (q != end) out.v[5] += *q++;
  out.v[6] = local + ((char *)p - (char *)out.row);
}
