// watch: out a b c d e f g h
struct pair { int x, y; };
struct nest { char name[4]; struct pair p[2]; union { short s; char c[2]; } u; struct { int inner; }; };
unsigned char in;
struct nest out[3];
int a[] = {1, [4] = 5, 6, [1] = 2};
int b[2][3] = {1, 2, 3, 4};
struct nest c = {"abcd", 1, 2, 3, 4, 5, 6};
struct nest d = {.p[1].x = 7, 8, {.c = {1}}, .name = {"z"}, .inner = 4};
struct pair e[] = {[1] = {1, 2}, [1].y = 3, [0].y = 9, [0] = {4}};
char f[][3] = {"ab", {'c'}, [3] = "d"};
struct nest g = {.u.s = -1, .u.c[1] = 2, .name = "abc", .name[1] = 'x'};
int h = {3};

void step(void) {
  struct pair p = {.y = in};
  struct nest first = {.p = {p, {in}}, .u.c[1] = in};
  struct nest second = {{in}, p, in, 1};
  out[0] = first;
  out[1] = second;
  for (int i = 0; i < 2; i++) {
    struct nest fresh = {0};
    fresh.p[i].x += in;
    out[2] = fresh;
  }
}
