sources: [selector.c]
init: Selector_Init
step: Selector_Cycle
period: 20ms
inputs:
  selIn.lever: 0..3
  selIn.parkButton: any
  selIn.brake: any
  selIn.driverAbsent: any
  selIn.speed: -500..2500
outputs: [selOut.gear, selOut.pawlEngaged, selOut.drive, selOut.leverStuck]
requirements: [requirements.csv]
