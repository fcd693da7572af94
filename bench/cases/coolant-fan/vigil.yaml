sources: [FanCtrl.c]
init: FanCtrl_initialize
step: FanCtrl_step
period: 20ms
inputs:
  FanCtrl_U.Temp: -40..150
  FanCtrl_U.EngineOn: 0..1
outputs: [FanCtrl_Y.Duty, FanCtrl_Y.Overheat, FanCtrl_Y.AfterRun]
requirements: [requirements.csv]
