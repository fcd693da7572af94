sources: [rwh.c]
step: RWH_vTask50ms
period: 50ms
inputs:
  RWH_bButton: 0..1
  RWH_bEngineRun: 0..1
  RWH_s8TempOut: -40..85
  RWH_u16Ubat: 6000..18000
outputs: [RWH_bWindow, RWH_bMirror, RWH_bLed]
requirements: [requirements.csv]
