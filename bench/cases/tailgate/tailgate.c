/* Powered tailgate: a table-driven state machine, stepped every 10 ms. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { ST_LATCHED, ST_RELEASING, ST_OPENING, ST_STOPPED, ST_WARNING, ST_CLOSING, ST_COUNT } state_e;
typedef enum { DRIVE_OFF, DRIVE_OPEN, DRIVE_CLOSE } drive_e;

typedef struct {
    uint16_t release_ticks;
    uint16_t warning_ticks;
    uint16_t travel_ticks;
    uint8_t  pinch_ticks;
    uint16_t pinch_ma;
    uint8_t  max_kmh;
} tailgate_cal_s;

typedef struct {
    bool     button, fully_open, fully_shut;
    uint16_t motor_ma;
    uint8_t  kmh;
} tailgate_in_s;

typedef struct {
    drive_e drive;
    bool    unlatch, buzzer;
} tailgate_out_s;

typedef struct {
    state_e  state;
    uint16_t age;
    uint8_t  overload;
    bool     pressed, button_was;
} tailgate_s;

typedef bool (*guard_fn)(const tailgate_s *self);

tailgate_cal_s cal = { 30, 100, 1200, 5, 9000, 3 };
tailgate_in_s  sense;
tailgate_out_s act;

static tailgate_s gate;

static bool pressed(const tailgate_s *self)      { return self->pressed; }
static bool may_open(const tailgate_s *self)     { return self->pressed && sense.kmh <= cal.max_kmh; }
static bool released(const tailgate_s *self)     { return self->age >= cal.release_ticks; }
static bool warned(const tailgate_s *self)       { return self->age >= cal.warning_ticks; }
static bool timed_out(const tailgate_s *self)    { return self->age >= cal.travel_ticks; }
static bool pinched(const tailgate_s *self)      { return self->overload >= cal.pinch_ticks; }
static bool at_top(const tailgate_s *self)       { (void)self; return sense.fully_open; }
static bool at_bottom(const tailgate_s *self)    { (void)self; return sense.fully_shut; }

/* The first row that applies wins. */
static const struct transition {
    state_e  from;
    guard_fn guard;
    state_e  to;
} transitions[] = {
    { ST_LATCHED,   may_open,  ST_RELEASING },
    { ST_RELEASING, released,  ST_OPENING   },
    { ST_OPENING,   at_top,    ST_STOPPED   },
    { ST_OPENING,   pressed,   ST_STOPPED   },
    { ST_OPENING,   timed_out, ST_STOPPED   },
    { ST_STOPPED,   pressed,   ST_WARNING   },
    { ST_WARNING,   pressed,   ST_STOPPED   },
    { ST_WARNING,   warned,    ST_CLOSING   },
    { ST_CLOSING,   at_bottom, ST_LATCHED   },
    { ST_CLOSING,   pinched,   ST_OPENING   },
    { ST_CLOSING,   pressed,   ST_STOPPED   },
    { ST_CLOSING,   timed_out, ST_STOPPED   },
    { ST_COUNT,     NULL,      ST_COUNT     },
};

static const tailgate_out_s actions[ST_COUNT] = {
    [ST_RELEASING] = { .unlatch = true },
    [ST_OPENING]   = { .drive = DRIVE_OPEN },
    [ST_WARNING]   = { .buzzer = true },
    [ST_CLOSING]   = { .drive = DRIVE_CLOSE, .buzzer = true },
};

static void sample(tailgate_s *self)
{
    self->pressed = sense.button && !self->button_was;
    self->button_was = sense.button;
    if (self->age < UINT16_MAX)
        self->age++;
    if (sense.motor_ma <= cal.pinch_ma)
        self->overload = 0;
    else if (self->overload < UINT8_MAX)
        self->overload++;
}

void tailgate_tick(void)
{
    sample(&gate);
    for (const struct transition *t = transitions; t->guard != NULL; t++) {
        if (t->from == gate.state && t->guard(&gate)) {
            gate.state = t->to;
            gate.age = 0;
            break;
        }
    }
    act = actions[gate.state];
}
