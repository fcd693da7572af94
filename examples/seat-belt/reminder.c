/* Seat-belt reminder. Called every 100 ms. */
#include <stdbool.h>
#include <stdint.h>

#define CHIME_KMH   25u
#define CHIME_TICKS 900u /* the chime gives up after 90 s */
#define PAUSE_TICKS 300u /* and tries again 30 s later */

typedef enum { QUIET, CHIMING, PAUSED } Phase;

bool ignition, buckled;
uint8_t speed_kmh;
bool lamp, chime;

void reminder_step(void)
{
    static Phase phase;
    static uint16_t ticks;

    lamp = ignition && !buckled;
    switch (phase) {
    case QUIET:
        if (lamp && speed_kmh >= CHIME_KMH) {
            phase = CHIMING;
            ticks = 0u;
        }
        break;
    case CHIMING:
        if (!lamp) {
            phase = QUIET;
        } else if (++ticks >= CHIME_TICKS) {
            phase = PAUSED;
            ticks = 0u;
        }
        break;
    case PAUSED:
        if (++ticks >= PAUSE_TICKS) {
            phase = CHIMING; /* the fault: the belt may be buckled by now */
            ticks = 0u;
        }
        break;
    }
    chime = phase == CHIMING;
}
