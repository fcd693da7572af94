unsigned char in;
long out[9];
typedef char T;
struct s { char c; };
int shadowed = 3, tentative[];
int tentative[2];

void step(void) {
  int shadowed = 4;
  {
    extern int shadowed;
    out[0] = shadowed + in;
  }
  {
    struct s;
    struct link { struct s *to; };
    struct s { long a, b; } both = {1, in};
    struct link link = {&both};
    out[1] = sizeof *link.to;
  }
  {
    long T = sizeof(T);
    out[2] = T + sizeof(struct s);
  }
  for (int shadowed = 0; shadowed < 2; shadowed++) {
    int shadowed = 7;
    out[3] += shadowed;
  }
  if (sizeof(enum { T = 5 }) == in) out[4] = 1;
  out[5] = sizeof(T);
  out[6] = shadowed + sizeof tentative;
  int *literal = (int[]){in, 2};
  out[7] = literal[in & 1];
}
