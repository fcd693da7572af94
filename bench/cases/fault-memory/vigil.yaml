sources: [Dem.c]
init: Dem_Init
step: Dem_MainFunction
period: 10ms
inputs:
  Dem_Report: 0..2
  Dem_CycleRestart: 0..1
  Dem_ClearRequest: 0..1
outputs: [Dem_Mil, "Dem_Status[0]", "Dem_Status[1]", "Dem_Status[2]", "Dem_Status[3]"]
requirements: [requirements.csv]
