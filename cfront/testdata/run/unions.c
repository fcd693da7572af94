// inputs: in in.i=0..7
typedef union {
  unsigned long long all;
  unsigned char byte[8];
  short half[4];
  struct { unsigned id : 11, rtr : 1; int torque : 13; } signal;
} frame;
struct { unsigned long long raw; unsigned char i; } in;
struct { frame kept; long long v[4]; } out;

void step(void) {
  frame f = {in.raw};
  union { float real; unsigned bits; } pun = {.real = in.i};
  union { int *pointer; long number; } either;
  int target = in.i;
  out.v[0] = f.signal.torque + f.half[in.i / 2];
  f.signal.id++;
  out.kept.byte[in.i] = f.byte[7 - in.i];
  out.kept.signal.rtr = !out.kept.signal.rtr;
  out.v[1] = f.all;
  out.v[2] = pun.bits;
  either.pointer = &target;
  out.v[3] = *either.pointer;
}
