/*******************************************************************************
 * Module : RWH - heated rear window and mirrors
 * Task   : 50 ms
 ******************************************************************************/
typedef unsigned char  u8;
typedef signed char    s8;
typedef unsigned short u16;

#define RWH_TICKS_PER_SEC   ((u8)20)
#define RWH_SEC_PER_MIN     ((u8)60)
#define RWH_MIN_COLD        ((u8)12)
#define RWH_MIN_MILD        ((u8)6)
#define RWH_MIN_MIRROR      ((u8)4)
#define RWH_TEMP_COLD       ((s8)5)
#define RWH_UBAT_SHED       ((u16)11000)
#define RWH_UBAT_RESUME     ((u16)12200)
#define RWH_SEC_SHED        ((u8)3)

u8  RWH_bButton;
u8  RWH_bEngineRun;
s8  RWH_s8TempOut;      /* degrees C */
u16 RWH_u16Ubat;        /* mV        */

u8  RWH_bWindow;
u8  RWH_bMirror;
u8  RWH_bLed;

static u8 s_u8Prescaler;
static u8 s_u8Seconds;
static u8 s_u8Minutes;
static u8 s_u8Limit;
static u8 s_u8LowSeconds;
static u8 s_bShed;
static u8 s_bButtonOld;

/* The second tick is shared by all timers and runs freely. */
static u8 RWH_bSecondTick(void)
{
    u8 bTick = 0;

    if (++s_u8Prescaler >= RWH_TICKS_PER_SEC)
    {
        s_u8Prescaler = 0;
        bTick = 1;
    }
    return bTick;
}

static void RWH_vLoadShedding(u8 bTick)
{
    if (RWH_u16Ubat >= RWH_UBAT_SHED)
    {
        s_u8LowSeconds = 0;
        if (RWH_u16Ubat >= RWH_UBAT_RESUME)
        {
            s_bShed = 0;
        }
    }
    else if (bTick && !s_bShed)
    {
        if (++s_u8LowSeconds >= RWH_SEC_SHED)
        {
            s_u8LowSeconds = 0;
            s_bShed = 1;
        }
    }
}

static void RWH_vStop(void)
{
    RWH_bLed = 0;
    s_u8Seconds = 0;
    s_u8Minutes = 0;
    s_u8Limit = 0;
}

void RWH_vTask50ms(void)
{
    const u8 bTick = RWH_bSecondTick();
    const u8 bPressed = (u8)(RWH_bButton && !s_bButtonOld);

    s_bButtonOld = RWH_bButton;
    RWH_vLoadShedding(bTick);

    if (!RWH_bEngineRun || (bPressed && RWH_bLed))
    {
        RWH_vStop();
    }
    else if (bPressed)
    {
        RWH_bLed = 1;
        s_u8Limit = (RWH_s8TempOut < RWH_TEMP_COLD) ? RWH_MIN_COLD : RWH_MIN_MILD;
    }
    else if (RWH_bLed && bTick)
    {
        if (++s_u8Seconds >= RWH_SEC_PER_MIN)
        {
            s_u8Seconds = 0;
            if (++s_u8Minutes >= s_u8Limit)
            {
                RWH_vStop();
            }
        }
    }

    RWH_bWindow = (u8)(RWH_bLed && !s_bShed);
    RWH_bMirror = (u8)(RWH_bWindow && (s_u8Minutes < RWH_MIN_MIRROR));
}
