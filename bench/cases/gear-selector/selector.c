/* Shift-by-wire selector with a monostable lever and a park pawl. Cycle: 20 ms. */
#include <stdbool.h>
#include <stdint.h>

typedef enum { GearP, GearR, GearN, GearD } Gear;
typedef enum { LeverRest, LeverR, LeverN, LeverD } Lever;

typedef struct {
    Lever lever;
    bool parkButton;
    bool brake;
    bool driverAbsent;
    int16_t speed; /* 0.1 km/h, negative when rolling back */
} SelectorIn;

typedef struct {
    Gear gear;
    bool pawlEngaged;
    bool drive; /* torque may be applied */
    bool leverStuck;
} SelectorOut;

enum {
    kLeverDebounce = 3,
    kLeverStuck = 1500, /* 30 s */
    kPawlTravel = 20,
    kAutoParkDelay = 50,
    kParkSpeed = 20,
    kReverseSpeed = 80
};

SelectorIn selIn;
SelectorOut selOut;

static Lever lastLever;
static uint16_t leverHeld;
static uint8_t pawlPosition;
static uint8_t absentTime;

/* A position is a request once, when it has been held long enough. */
static Lever readLever(void) {
    if (selIn.lever != lastLever || selIn.lever == LeverRest) {
        lastLever = selIn.lever;
        leverHeld = 0;
    } else if (leverHeld < kLeverStuck) {
        ++leverHeld;
    }
    selOut.leverStuck = (leverHeld == kLeverStuck);
    return (leverHeld == kLeverDebounce) ? lastLever : LeverRest;
}

static Gear arbitrate(Gear current, Lever request) {
    const bool standing = selIn.speed > -kParkSpeed && selIn.speed < kParkSpeed;

    if (!selIn.driverAbsent || !standing) {
        absentTime = 0;
    } else if (absentTime < kAutoParkDelay) {
        ++absentTime;
    }
    if (standing && (selIn.parkButton || absentTime == kAutoParkDelay)) {
        return GearP;
    }
    if (current == GearP && !selIn.brake) {
        return GearP;
    }
    switch (request) {
        case LeverR: return (selIn.speed > kReverseSpeed) ? GearN : GearR;
        case LeverD: return (selIn.speed < -kReverseSpeed) ? GearN : GearD;
        case LeverN: return GearN;
        default:     return current;
    }
}

void Selector_Init(void) {
    selOut.gear = GearP;
    selOut.pawlEngaged = true;
    pawlPosition = kPawlTravel;
}

void Selector_Cycle(void) {
    selOut.gear = arbitrate(selOut.gear, readLever());

    if (selOut.gear == GearP) {
        if (pawlPosition < kPawlTravel) { ++pawlPosition; }
    } else if (pawlPosition > 0) {
        --pawlPosition;
    }
    selOut.pawlEngaged = (pawlPosition == kPawlTravel);
    selOut.drive = pawlPosition == 0 && (selOut.gear == GearR || selOut.gear == GearD);
}
