int in;
long out[3];
static counter;
double half();

narrow(c, s, n)
char c;
unsigned short s;
{
  return c + s + (n & 1);
}

step() {
  register k = in;
  out[0] = narrow(k, k, k);
  out[1] = half((float)(short)in) * 4;
  out[2] = later(++counter);
  return 0;
}

double half(x) float x; { return x / 2; }

later(n) { return n % 5; }
