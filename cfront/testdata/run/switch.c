struct { signed char c; unsigned long long wide; } in;
unsigned out[4];

void step(void) {
  switch (in.c) {
  case 0: out[0] += 1;
  case 1:
  case 2: out[0] += 2; break;
  default: out[0] += 4;
  case -1: out[0] += 8; break;
  case 255: out[0] = 0; break;
  case 5 ... 7:
    switch (in.wide) {
    case -1: out[1]++; break;
    case 0xffffffff: out[1] = 0;
    }
    out[1] += 16;
  }
  for (int i = 0; i < 4; i++) {
    switch (i ^ in.c) {
      int scratch;
    case 1: continue;
    case 2:
      scratch = i;
      if (in.wide & 1) {
      case 3: scratch = 9;
      }
      out[2] += scratch;
    }
    out[3]++;
  }
}
