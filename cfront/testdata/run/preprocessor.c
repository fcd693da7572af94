unsigned char in;
int out[12];
#define CAT(a, b) a##b
#define SUM(first, ...) first + COUNT(__VA_ARGS__)
#define COUNT(...) (sizeof((int[]){__VA_ARGS__}) / sizeof(int))
#define TWICE(x) (2 * (x))
#define APPLY(f, x) f(x)
#define HAS defined(VARIANT)
#if 0
It's prose.
#endif

void step(void) {
  out[0] = CAT(i, n) + CAT(0x, 1f) + VARIANT;
  out[1] = SUM(in, 1, 2, 3) + APPLY(TWICE, TWICE(in));
#if -1 < 0u
  out[2] = 1;
#endif
#if 0xffffffff + 1 > 0xffffffff && -0x80000000 < 0
  out[3] = 1;
#endif
#if (1 ? -1 : 0u) > 0
  out[4] = 1;
#endif
#if '\377' < 0 && 'a' == 97
  out[5] = 1;
#endif
#if UNKNOWN == 0 && HAS && (1 || 1 / 0)
  out[6] = 1;
#endif
#if -7 / 2 == -3 && -7 % 2 == -1 && -8 >> 1 == -4 && (1 << 40) > 0
  out[7] = 1;
#endif
#if ~0u == 0xffffffffffffffff && ~0 == -1 && 010 == 8
  out[8] = 1;
#endif
#if (0u < 1) - 2 < 0 && !0u - 2 < 0
  out[9] = 1;
#endif
#if 0x8000000000000000 > 0 && 18446744073709551615u / 2 > 1
  out[10] = 1;
#endif
}

#if !__STDC__ || !__STDC_HOSTED__ || __STDC_VERSION__ != 199901L || !defined(__STDC_VERSION__)
#error the standard macros are missing
#endif
