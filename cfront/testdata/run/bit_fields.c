enum level { L0, L1, L2, L3 };
struct bits { unsigned a : 3; int b : 5; _Bool c : 1; unsigned : 2; enum level e : 2; unsigned full : 32; unsigned long l : 20; signed char one : 1; unsigned long long w : 40; };
struct { int n; struct bits bits; } in;
struct { struct bits bits; long long v[12]; } out;

void step(void) {
  out.v[0] = out.bits.a = in.n;
  out.v[1] = out.bits.b += in.bits.a;
  out.v[2] = out.bits.c = in.n & 6;
  out.v[3] = in.bits.a - 8 < 0;
  out.v[4] = in.bits.full - 8 < 0;
  out.v[5] = -in.bits.l;
  out.v[6] = out.bits.e++;
  out.v[7] = (out.bits.l = in.n) - 0x100000 < 0;
  out.v[8] = (0, in.bits.a) - 8 < 0;
  out.v[9] = (in.n ? in.bits.a : in.bits.e) - 8 < 0;
  out.v[10] = (unsigned long long)in.bits.w << 8;
  out.v[11] = ~in.bits.e + in.bits.one;
  out.bits.w = in.n;
  out.bits.one ^= in.n;
}
