/* Diagnostic event manager: debouncing, confirmation, healing and ageing. */
#include "Dem.h"

#define DEM_HEALING_CYCLES 3u
#define DEM_AGEING_CYCLES  40u

typedef struct
{
  sint16  FailedThreshold;
  sint16  PassedThreshold;
  uint8   StepUp;
  uint8   StepDown;
  boolean JumpUp;   /* a failing report first resets a negative counter */
  boolean LightsMil;
} Dem_EventConfigType;

typedef struct
{
  sint16 Debounce;
  uint8  GoodCycles;
} Dem_EventDataType;

static CONST(Dem_EventConfigType, DEM_CONST) Dem_Config[DEM_NUM_EVENTS] =
{
  {  100,  -50, 10u, 1u, 1u, 1u }, /* misfire  */
  {  127, -128,  2u, 4u, 0u, 1u }, /* lambda   */
  {   50,  -50,  1u, 1u, 1u, 1u }, /* coolant  */
  { 2000, -100,  1u, 5u, 1u, 0u }  /* fuel cap */
};

VAR(uint8, DEM_VAR)   Dem_Report[DEM_NUM_EVENTS];
VAR(boolean, DEM_VAR) Dem_CycleRestart;
VAR(boolean, DEM_VAR) Dem_ClearRequest;
VAR(uint8, DEM_VAR)   Dem_Status[DEM_NUM_EVENTS];
VAR(boolean, DEM_VAR) Dem_Mil;

static VAR(Dem_EventDataType, DEM_VAR) Dem_Data[DEM_NUM_EVENTS];

static FUNC(void, DEM_CODE) Dem_Debounce(uint8 EventId)
{
  P2CONST(Dem_EventConfigType, AUTOMATIC, DEM_CONST) Cfg = &Dem_Config[EventId];
  P2VAR(Dem_EventDataType, AUTOMATIC, DEM_VAR) Data = &Dem_Data[EventId];

  if (Dem_Report[EventId] == DEM_PREFAILED)
  {
    if ((Cfg->JumpUp != 0u) && (Data->Debounce < 0))
    {
      Data->Debounce = 0;
    }
    Data->Debounce += (sint16)Cfg->StepUp;
    if (Data->Debounce >= Cfg->FailedThreshold)
    {
      Data->Debounce = Cfg->FailedThreshold;
      Data->GoodCycles = 0u;
      Dem_Status[EventId] = (uint8)(DEM_TF | DEM_TFTOC | DEM_PDTC | DEM_CDTC);
      if (Cfg->LightsMil != 0u)
      {
        Dem_Status[EventId] |= DEM_WIR;
      }
    }
  }
  else if (Dem_Report[EventId] == DEM_PREPASSED)
  {
    Data->Debounce -= (sint16)Cfg->StepDown;
    if (Data->Debounce <= Cfg->PassedThreshold)
    {
      Data->Debounce = Cfg->PassedThreshold;
      Dem_Status[EventId] &= (uint8)~(DEM_TF | DEM_TNCTOC);
    }
  }
  else
  {
    /* no result in this period */
  }
}

/* Only a cycle in which the test ran and never failed heals and ages. */
static FUNC(void, DEM_CODE) Dem_RestartCycle(uint8 EventId)
{
  uint8 Status = Dem_Status[EventId];

  if (((Status & (DEM_TFTOC | DEM_TNCTOC)) == 0u) && ((Status & DEM_CDTC) != 0u))
  {
    Status &= (uint8)~DEM_PDTC;
    Dem_Data[EventId].GoodCycles++;
    if (Dem_Data[EventId].GoodCycles == DEM_HEALING_CYCLES)
    {
      Status &= (uint8)~DEM_WIR;
    }
    if (Dem_Data[EventId].GoodCycles == DEM_AGEING_CYCLES)
    {
      Status &= (uint8)~DEM_CDTC;
    }
  }
  Dem_Data[EventId].Debounce = 0;
  Dem_Status[EventId] = (uint8)((Status & (uint8)~DEM_TFTOC) | DEM_TNCTOC);
}

FUNC(void, DEM_CODE) Dem_Init(void)
{
  uint8 EventId;

  for (EventId = 0u; EventId < DEM_NUM_EVENTS; EventId++)
  {
    Dem_Status[EventId] = DEM_TNCTOC;
    Dem_Data[EventId].Debounce = 0;
    Dem_Data[EventId].GoodCycles = 0u;
  }
}

FUNC(void, DEM_CODE) Dem_MainFunction(void)
{
  uint8 EventId;

  Dem_Mil = 0u;
  if (Dem_ClearRequest != 0u)
  {
    Dem_Init();
    return;
  }
  for (EventId = 0u; EventId < DEM_NUM_EVENTS; EventId++)
  {
    if (Dem_CycleRestart != 0u)
    {
      Dem_RestartCycle(EventId);
    }
    else
    {
      Dem_Debounce(EventId);
    }
    if ((Dem_Status[EventId] & DEM_WIR) != 0u)
    {
      Dem_Mil = 1u;
    }
  }
}
