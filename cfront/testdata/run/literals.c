#include <limits.h>
#include <stdint.h>
unsigned char in;
long long out[20];
#define QUOTE(x) #x
static const char joined[] = "\x1" "2" "\0" "7" "\1234\a\?\\" "x" "\\" "n";

void step(void) {
  out[0] = -2147483648 < 0;
  out[1] = -0x80000000 < 0;
  out[2] = sizeof 4294967295 + 10 * sizeof 0xffffffff + 100 * sizeof 1l + 1000 * sizeof 'a';
  out[3] = '\377' + '\x7f' + '\n' + '\'' + '"';
  out[4] = 'ab';
  out[5] = 0777 + 0b101 + 0XfUL;
  out[6] = sizeof joined;
  out[7] = joined[in % sizeof joined];
  out[8] = INT_MIN + (long long)UINT_MAX + CHAR_MIN + USHRT_MAX;
  out[9] = UINT64_C(1) << 63 >> in % 64;
  out[10] = sizeof(int_fast16_t) + 10 * sizeof(int_least8_t) + 100 * sizeof(intptr_t) + 1000 * sizeof(int_fast8_t);
  out[11] = sizeof QUOTE(a  +  "b\n");
  out[12] = __func__[in % sizeof __func__];
  out[13] = __LINE__;
  out[14] = UINT8_MAX - 256 < 0;
  out[15] = UINT32_C(1) - 2 < 0;
  out[16] = sizeof((joined));
  out[17] = sizeof(0, joined);
  out[18] = "/* no comment */ // nor this"[in % 28];
}
