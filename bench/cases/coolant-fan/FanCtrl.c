/*
 * File: FanCtrl.c
 *
 * Radiator fan control, sample time 0.02 s.
 */
#include "FanCtrl.h"

DW_FanCtrl_T FanCtrl_DW;
ExtU_FanCtrl_T FanCtrl_U;
ExtY_FanCtrl_T FanCtrl_Y;

/* Referenced by: '<Root>/DutyMap' */
static const real32_T DutyMap_bp01Data[5] = { 85.0F, 92.0F, 98.0F, 105.0F, 112.0F };
static const real32_T DutyMap_tableData[5] = { 0.0F, 20.0F, 45.0F, 80.0F, 100.0F };

static real32_T look1_linear_clip(real32_T u0, const real32_T bp0[], const real32_T
  table[], uint32_T maxIndex)
{
  real32_T frac;
  uint32_T iLeft;
  if (u0 <= bp0[0U]) {
    iLeft = 0U;
    frac = 0.0F;
  } else if (u0 < bp0[maxIndex]) {
    for (iLeft = 0U; u0 >= bp0[iLeft + 1U]; iLeft++) {
    }

    frac = (u0 - bp0[iLeft]) / (bp0[iLeft + 1U] - bp0[iLeft]);
  } else {
    iLeft = maxIndex - 1U;
    frac = 1.0F;
  }

  return (table[iLeft + 1U] - table[iLeft]) * frac + table[iLeft];
}

/* Model step function */
void FanCtrl_step(void)
{
  real32_T rtb_Demand;
  real32_T rtb_Rate;

  /* Sum: '<S1>/Sum' incorporates:
   *  Gain: '<S1>/Gain'
   *  UnitDelay: '<S1>/Unit Delay'
   */
  FanCtrl_DW.Filter_DSTATE += (FanCtrl_U.Temp - FanCtrl_DW.Filter_DSTATE) * 0.02F;

  /* Relay: '<Root>/Relay' */
  FanCtrl_DW.Relay_Mode = (boolean_T)((FanCtrl_DW.Filter_DSTATE >= 118.0F) ||
    ((FanCtrl_DW.Filter_DSTATE > 110.0F) && FanCtrl_DW.Relay_Mode));

  /* Switch: '<S2>/Reset' incorporates:
   *  Sum: '<S2>/Add'
   */
  if (FanCtrl_U.EngineOn) {
    FanCtrl_DW.Timer_DSTATE = 0.0F;
  } else if (FanCtrl_DW.Timer_DSTATE < 120.0F) {
    FanCtrl_DW.Timer_DSTATE += 0.02F;
  }

  /* Outport: '<Root>/AfterRun' */
  FanCtrl_Y.AfterRun = (boolean_T)((!FanCtrl_U.EngineOn) &&
    (FanCtrl_DW.Timer_DSTATE < 120.0F));

  /* Switch: '<Root>/Enable' incorporates:
   *  Lookup_n-D: '<Root>/DutyMap'
   */
  if (FanCtrl_U.EngineOn || FanCtrl_Y.AfterRun) {
    rtb_Demand = look1_linear_clip(FanCtrl_DW.Filter_DSTATE, DutyMap_bp01Data,
      DutyMap_tableData, 4U);
  } else {
    rtb_Demand = 0.0F;
  }

  /* RateLimiter: '<Root>/Rate Limiter' */
  rtb_Rate = rtb_Demand - FanCtrl_DW.PrevY;
  if (rtb_Rate > 0.4F) {
    FanCtrl_DW.PrevY += 0.4F;
  } else if (rtb_Rate < -0.25F) {
    FanCtrl_DW.PrevY += -0.25F;
  } else {
    FanCtrl_DW.PrevY = rtb_Demand;
  }

  /* Outport: '<Root>/Duty' */
  FanCtrl_Y.Duty = FanCtrl_DW.PrevY;

  /* Outport: '<Root>/Overheat' */
  FanCtrl_Y.Overheat = FanCtrl_DW.Relay_Mode;
}

/* Model initialize function */
void FanCtrl_initialize(void)
{
  /* InitializeConditions for UnitDelay: '<S1>/Unit Delay' */
  FanCtrl_DW.Filter_DSTATE = 20.0F;
}
