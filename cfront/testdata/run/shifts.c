// inputs: in in.count=-1..64
struct { int a; unsigned b; long long c; unsigned char d, which; int count; } in;
long long out[8];

void step(void) {
  out[0] = in.a >> (in.d & 31);
  out[1] = in.b << (in.d & 31);
  out[2] = in.c >> (in.d & 63);
  out[3] = in.d << 24; // fails: signed-overflow
  out[4] = in.d << 23;
  out[5] = in.b >> (in.c & 31);
  if (in.which == 1) out[6] = in.b << in.count; // fails: shift
  if (in.which == 2) out[6] = in.c >> in.count; // fails: shift
  if (in.which == 3) out[6] = 1u << (in.c & 1ull << 63); // fails: shift
  out[7] = (in.a | -8) << 1; // fails: signed-overflow
}
