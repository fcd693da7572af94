#define MIN(a, b) ({ __typeof__(a) a_ = (a); __typeof__(b) b_ = (b); a_ < b_ ? a_ : b_; })

struct { unsigned word; int small; unsigned char index; } in;
struct { int chosen, least, calls, ranged, counts[5], size; unsigned long long swapped[3]; float magnitude; } out;

static const short table[12] = {[0 ... 11] = -1, [2 ... 5] = 7, 8};
static const struct { char a, b; } pairs[] = {[1 ... 3] = {1, 2}, [2 ... 3].b = 9};
static int next(void) { return out.calls++ & 3; }

void step(void)
{
    unsigned char bytes[4];
    unsigned long long wide = (unsigned long long)in.word << 20 | 1u << 7;

    out.chosen = next() ?: in.small;
    out.least = MIN(next(), MIN(in.small, 2));
    ({ out.calls &= 255; });
    out.ranged = table[in.index % 12] + pairs[in.index & 3].a * pairs[in.index & 3].b + sizeof pairs;

    out.swapped[0] = __builtin_bswap16(in.word);
    out.swapped[1] = __builtin_bswap32(in.word);
    out.swapped[2] = __builtin_bswap64(wide);
    out.counts[0] = __builtin_popcount(in.word) + 100 * __builtin_parityll(wide);
    out.counts[1] = __builtin_clzll(wide) + 100 * __builtin_ctzl(wide);
    out.counts[2] = in.word ? __builtin_ctz(in.word) : -1;
    out.counts[3] = __builtin_clz(in.word); // fails: assertion
    __builtin_memset(bytes, in.index, sizeof bytes);
    __builtin_memcpy(bytes, &in.word, 2);
    out.counts[4] = bytes[1] + bytes[2] + __builtin_abs(in.small % 9);
    out.magnitude = __builtin_fabsf(in.small);
    out.size = sizeof(char[__builtin_clz(1)]) + __builtin_constant_p(3 + 4) + 2 * __builtin_constant_p(in.small);
    if (in.index == 9)
        __builtin_unreachable(); // fails: assertion
}
