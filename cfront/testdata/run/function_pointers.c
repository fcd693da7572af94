unsigned char in;
int out[4];
typedef int (*action)(int);
static int calls;
static int twice(int x) { return calls++, 2 * x; }
static int negate(int x) { return -x; }
static const action table[] = {twice, &negate, 0};
static action pending = negate;
static action choose(int odd) { return odd ? twice : negate; }
static int apply(int f(int), int x) { return (**f)(x); }

void step(void) {
  if (table[in % 3]) out[0] = table[in % 3](in);
  out[1] = pending(in);
  pending = choose(in & 1);
  out[2] = apply(pending, 3) + (pending == twice);
  if (in > 250) table[in % 3](0); // fails: null-pointer
  out[3] = calls;
}
