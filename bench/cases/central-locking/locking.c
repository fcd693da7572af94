/* Central locking. All timing is by stamps of a free-running 16-bit
 * millisecond clock, which wraps every 65.536 s. The task runs every 20 ms. */
#include <stdbool.h>
#include <stdint.h>

typedef uint16_t tick_t;

#define TASK_MS       20u
#define PULSE_MS      300u
#define REST_MS       500u
#define RELOCK_MS     30000u
#define LAMP_MS       15000u
#define AUTOLOCK_KMH  15u

#define ELAPSED(since) ((tick_t)(clock_ms - (since)))

enum motor { MOTOR_IDLE, MOTOR_LOCK, MOTOR_UNLOCK };

bool key_lock, key_unlock, door_open, crash;
uint8_t speed_kmh;

enum motor motor;
bool locked;
bool courtesy_lamp;

static tick_t clock_ms = 60000u; /* the first wrap comes early, so that tests meet it */
static tick_t motor_stamp = 60000u - REST_MS;
static tick_t unlock_stamp;
static bool relock_armed;
static bool ever_unlocked;

static void drive (enum motor direction)
{
  motor = direction;
  motor_stamp = clock_ms;
  locked = direction == MOTOR_LOCK;
  relock_armed = false;
}

static bool lock_wanted (void)
{
  if (door_open)
    return false;
  return key_lock || speed_kmh >= AUTOLOCK_KMH
         || (relock_armed && ELAPSED (unlock_stamp) >= RELOCK_MS);
}

void locking_task (void)
{
  clock_ms += TASK_MS;

  if (door_open || crash)
    relock_armed = false;

  if (motor != MOTOR_IDLE)
    {
      if (ELAPSED (motor_stamp) >= PULSE_MS)
        {
          motor = MOTOR_IDLE;
          motor_stamp = clock_ms;
        }
    }
  else if (crash)
    {
      if (locked)
        drive (MOTOR_UNLOCK);
    }
  else if (ELAPSED (motor_stamp) >= REST_MS)
    {
      if (locked && key_unlock)
        {
          drive (MOTOR_UNLOCK);
          unlock_stamp = clock_ms;
          ever_unlocked = true;
          relock_armed = !door_open;
        }
      else if (!locked && lock_wanted ())
        drive (MOTOR_LOCK);
    }

  courtesy_lamp = door_open
                  || (!locked && ever_unlocked && ELAPSED (unlock_stamp) < LAMP_MS);
}
