#include <stddef.h>
typedef struct { char tag; int x; short y[2]; } point;
struct line { point from, to; struct { char depth; long weight; }; };
struct { point p; unsigned char pick; } in;
struct { struct line line; point swapped; int member; unsigned long layout; } out;

static point moved(point p, char by) {
  p.tag += by;
  return p;
}

void step(void) {
  point old = out.line.to;
  out.line.to = out.line.from = in.pick & 1 ? moved(in.p, 3) : old;
  out.line.from.y[in.pick >> 7] = in.p.tag;
  out.line.depth++;
  out.swapped = (point){.y = {out.swapped.y[1], in.p.y[0]}, .x = out.swapped.y[0]};
  out.member = moved(old, 1).tag + moved(in.p, 0).y[1];
  out.member += (old = in.p).tag;
  out.layout = sizeof(struct line) + 100 * offsetof(struct line, to.y[1]) + 10000 * offsetof(struct line, weight);
}
