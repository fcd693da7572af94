// inputs: in in.count=1..11
struct { unsigned char count, data[11]; } in;
unsigned char out[11];

void step(void) {
  const unsigned char *from = in.data;
  unsigned char *to = out;
  int rounds = (in.count + 3) / 4;
  switch (in.count % 4) {
  case 0: do { *to++ = *from++;
  case 3:      *to++ = *from++;
  case 2:      *to++ = *from++;
  case 1:      *to++ = *from++;
          } while (--rounds > 0);
  }
}
