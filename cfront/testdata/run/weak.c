// sources: linking/private.c linking/strong.c
unsigned char in;
int out[3];
__attribute__((weak)) int level = 5;
extern int gain __attribute__((weak));
int gain = 6;
__attribute__((weak)) int hook(void) { return 1; }

void step(void) {
  out[0] = level;
  out[1] = gain;
  out[2] = hook();
}
