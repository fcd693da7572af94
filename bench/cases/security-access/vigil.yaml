sources: [sec_access.c]
step: Sec_Main
period: 10ms
inputs:
  rx_pending: 0..1
  rx_frame: any
outputs: [sec_response, sec_seed, sec_unlocked]
requirements: [requirements.csv]
