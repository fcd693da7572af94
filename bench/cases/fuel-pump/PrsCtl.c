/**
 * \file  PrsCtl.c
 * \brief Low-pressure fuel pump: PI control in fixed point, 10 ms raster.
 *
 * Pressures are in kPa, the duty cycle in 0.1 %, the gains in Q10.
 */
#include <stdint.h>

#define PRSCTL_ONE        (1024)
#define PRSCTL_KP         (1536)                /**< 1.5 per kPa          */
#define PRSCTL_KI         (20)                  /**< 0.02 per kPa a step  */
#define PRSCTL_DUTY_FF    (300)                 /**< feed-forward         */
#define PRSCTL_DUTY_MIN   (100)
#define PRSCTL_DUTY_MAX   (950)
#define PRSCTL_DEADBAND   (2)
#define PRSCTL_STALL_CNT  (300U)

#define PRSCTL_LIMIT(x, lo, hi) (((x) < (lo)) ? (lo) : (((x) > (hi)) ? (hi) : (x)))

typedef struct
{
   int32_t  integ;      /**< Q10, in units of the duty cycle */
   uint16_t stallCnt;
} PrsCtl_State_t;

int16_t PrsCtl_duty;
uint8_t PrsCtl_stalled;

static PrsCtl_State_t PrsCtl_st;

/** \brief Control deviation, with a dead band against sensor noise. */
static int32_t PrsCtl_Deviation(int16_t desired, int16_t actual)
{
   int32_t dev = (int32_t)desired - (int32_t)actual;

   if ((dev >= -PRSCTL_DEADBAND) && (dev <= PRSCTL_DEADBAND))
   {
      dev = 0;
   }
   return dev;
}

/** \brief Reports a pump that stays at full duty. Latched until disabled. */
static void PrsCtl_Supervise(void)
{
   if (PrsCtl_duty < PRSCTL_DUTY_MAX)
   {
      PrsCtl_st.stallCnt = 0U;
   }
   else if (PrsCtl_st.stallCnt < PRSCTL_STALL_CNT)
   {
      PrsCtl_st.stallCnt++;
   }
   else
   {
      PrsCtl_stalled = 1U;
   }
}

void PrsCtl_Proc10ms(uint8_t enable, int16_t pDes, int16_t pAct)
{
   if (enable == 0U)
   {
      PrsCtl_st.integ    = 0;
      PrsCtl_st.stallCnt = 0U;
      PrsCtl_duty        = 0;
      PrsCtl_stalled     = 0U;
   }
   else
   {
      const int32_t dev = PrsCtl_Deviation(pDes, pAct);
      const int32_t raw = PRSCTL_DUTY_FF + (((PRSCTL_KP * dev) + PrsCtl_st.integ) / PRSCTL_ONE);

      /* Anti-windup: never integrate further into a limit. */
      if (((dev > 0) && (raw < PRSCTL_DUTY_MAX)) || ((dev < 0) && (raw > PRSCTL_DUTY_MIN)))
      {
         PrsCtl_st.integ += PRSCTL_KI * dev;
      }
      PrsCtl_duty = (int16_t)PRSCTL_LIMIT(raw, PRSCTL_DUTY_MIN, PRSCTL_DUTY_MAX);
      PrsCtl_Supervise();
   }
}
