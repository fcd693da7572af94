// Fuel gauge: spike rejection, slosh filter and reserve lamp. Runs every 100 ms.
#include <stdbool.h>
#include <stdint.h>

#define WINDOW        8
#define SENDER_OPEN   250 // ADC counts; above this the wire is broken
#define RESERVE_ON    30
#define RESERVE_OFF   40
#define RESERVE_DELAY 300 // 30 s

struct average {
  uint8_t samples[WINDOW];
  uint16_t sum;
  uint8_t next;
};

struct gauge {
  uint8_t level;
  bool reserve;
  bool sender_fault;
} gauge;

static struct average slosh;
static uint8_t older, old;
static uint16_t low_time;

static inline uint8_t min_u8(uint8_t a, uint8_t b) { return a < b ? a : b; }
static inline uint8_t max_u8(uint8_t a, uint8_t b) { return a > b ? a : b; }

static uint8_t median3(uint8_t a, uint8_t b, uint8_t c) {
  return max_u8(min_u8(a, b), min_u8(max_u8(a, b), c));
}

static uint8_t average_put(struct average *f, uint8_t x) {
  f->sum -= f->samples[f->next];
  f->sum += x;
  f->samples[f->next] = x;
  f->next = (f->next + 1) % WINDOW;
  return (uint8_t)(f->sum / WINDOW);
}

static void update_reserve(void) {
  if (gauge.level >= RESERVE_ON) {
    low_time = 0;
    if (gauge.level >= RESERVE_OFF)
      gauge.reserve = false;
  } else if (low_time < RESERVE_DELAY) {
    low_time++;
  } else {
    gauge.reserve = true;
  }
}

void fuel_gauge_update(uint8_t adc) {
  gauge.sender_fault = adc > SENDER_OPEN;
  if (gauge.sender_fault)
    return; // hold the needle and the lamp

  uint8_t clean = median3(older, old, adc);
  older = old;
  old = adc;
  gauge.level = average_put(&slosh, clean);
  update_reserve();
}
