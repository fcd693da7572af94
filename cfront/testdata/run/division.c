struct { int a; short b; unsigned c; long long d; unsigned char which; } in;
long long out[8];

void step(void) {
  if (in.b != 0 && in.b != -1) {
    out[0] = in.a / in.b;
    out[1] = in.a % in.b;
    out[2] = in.d / in.b;
    out[3] = in.c % in.b;
  }
  out[4] = in.a / 8 + in.a % 8;
  out[5] = in.d % -3;
  out[6] = in.c ? in.a / in.c : 0;
  if (in.which == 1) out[7] = 100 / in.b; // fails: division-by-zero
  if (in.which == 2) out[7] %= in.c; // fails: division-by-zero
}
