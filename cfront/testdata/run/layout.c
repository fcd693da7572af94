#include <stddef.h>
char in;
unsigned long out[18];
struct __attribute__((packed)) a { char c; int i; };
struct b { char c; long l; } __attribute__((packed, aligned(2)));
struct c { char c; int i __attribute__((packed)); short s __attribute__((aligned(8))); };
#pragma pack(push, 2)
struct d { char c; long l; unsigned x : 30, y : 30; };
#pragma pack(pop)
struct e { char c; int : 0; char d; long : 3; };
struct f { char c; short s : 9; long l : 50; char tail[]; };
typedef int loose __attribute__((aligned(1)));
struct g { char c; loose i; _Alignas(16) char d; };
typedef struct { char c; int i; } ignored __attribute__((packed));
union h { char c[5]; int i : 3; };
enum small { LOW = -1, HIGH = 128 } __attribute__((packed));
typedef enum { ONE, TWO } __attribute__((packed)) tiny;
struct i { char c; int j, k __attribute__((packed)); char d; };
struct j { char c; __attribute__((aligned(8))) struct { char d; }; };
struct k { char c; int *__attribute__((aligned(16))) p; };
typedef __attribute__((packed)) enum { THREE } plain;
struct l { char c; __attribute__((packed)) enum { FOUR } e; };
struct m { char c; enum { FIVE = 500 } __attribute__((packed)) e; };
#define SHAPE(t) (100 * sizeof(t) + _Alignof(t))

void step(void) {
  out[0] = SHAPE(struct a);
  out[1] = SHAPE(struct b);
  out[2] = SHAPE(struct c);
  out[3] = SHAPE(struct d);
  out[4] = SHAPE(struct e);
  out[5] = SHAPE(struct f);
  out[6] = SHAPE(struct g);
  out[7] = SHAPE(ignored);
  out[8] = SHAPE(union h);
  out[9] = SHAPE(enum small);
  out[10] = SHAPE(tiny);
  out[11] = SHAPE(struct i);
  out[12] = SHAPE(struct j);
  out[13] = offsetof(struct f, tail);
  out[14] = SHAPE(struct k);
  out[15] = SHAPE(plain);
  out[16] = SHAPE(struct l);
  out[17] = SHAPE(struct m);
}
