enum mode { OFF, SLOW = 5, FAST, LAST = FAST * 2 };
enum sign { DOWN = -1, LEVEL, UP };
enum big { TOP = 0x80000000 };
enum wide { HUGE_ONE = 0x100000000, LITTLE = 1 };
struct { enum mode mode; enum sign sign; } in;
long long out[8];

void step(void) {
  enum { OFF = 9, NEXT = OFF + 1 };
  out[0] = in.mode - 1 < 0;
  out[1] = in.sign < LEVEL;
  out[2] = SLOW - LAST < 0;
  out[3] = in.mode > DOWN;
  out[4] = -TOP;
  out[5] = sizeof(enum wide) + 10 * sizeof LITTLE + 100 * sizeof HUGE_ONE;
  out[6] = NEXT;
  out[7] = (enum mode)in.sign;
}
