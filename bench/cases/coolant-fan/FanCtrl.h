/*
 * File: FanCtrl.h
 *
 * Radiator fan control, sample time 0.02 s.
 */
#ifndef FanCtrl_h_
#define FanCtrl_h_

typedef float real32_T;
typedef unsigned int uint32_T;
typedef unsigned char boolean_T;

/* Block states (default storage) for system '<Root>' */
typedef struct {
  real32_T Filter_DSTATE;              /* '<S1>/Unit Delay' */
  real32_T Timer_DSTATE;               /* '<S2>/Unit Delay' */
  real32_T PrevY;                      /* '<Root>/Rate Limiter' */
  boolean_T Relay_Mode;                /* '<Root>/Relay' */
} DW_FanCtrl_T;

/* External inputs (root inport signals with default storage) */
typedef struct {
  real32_T Temp;                       /* '<Root>/Temp' */
  boolean_T EngineOn;                  /* '<Root>/EngineOn' */
} ExtU_FanCtrl_T;

/* External outputs (root outports fed by signals with default storage) */
typedef struct {
  real32_T Duty;                       /* '<Root>/Duty' */
  boolean_T Overheat;                  /* '<Root>/Overheat' */
  boolean_T AfterRun;                  /* '<Root>/AfterRun' */
} ExtY_FanCtrl_T;

extern DW_FanCtrl_T FanCtrl_DW;
extern ExtU_FanCtrl_T FanCtrl_U;
extern ExtY_FanCtrl_T FanCtrl_Y;

extern void FanCtrl_initialize(void);
extern void FanCtrl_step(void);

#endif                                 /* FanCtrl_h_ */
