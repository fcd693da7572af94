struct { float f; double d; unsigned char which; } in;
long long out;

void step(void) {
  switch (in.which) {
  case 0: out = (int)in.f; break; // fails: float-to-int
  case 1: out = (unsigned char)in.f; break; // fails: float-to-int
  case 2: out = (signed char)in.d; break; // fails: float-to-int
  case 3: out = (unsigned long long)in.d; break; // fails: float-to-int
  case 4: out = in.f; break; // fails: float-to-int
  default:
    if (in.d > -1 && in.d < 4294967296.0) out = (unsigned)in.d;
    if (in.f >= -2147483648.0f && in.f < 2147483648.0f) out ^= (int)in.f;
  }
}
