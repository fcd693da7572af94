#pragma once
extern unsigned shared;
unsigned other(unsigned char);

static inline unsigned ticket(void) {
  static unsigned issued;
  return ++issued;
}
