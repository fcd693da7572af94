sources: [locking.c]
step: locking_task
period: 20ms
inputs:
  key_lock: any
  key_unlock: any
  door_open: any
  crash: any
  speed_kmh: 0..250
outputs: [motor, locked, courtesy_lamp]
requirements: [requirements.csv]
