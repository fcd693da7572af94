sources: [txq.c]
step: txq_poll
period: 5ms
inputs:
  in.post: 0..1
  in.id: any
  in.dlc: 0..15
  in.mbox_free: 0..1
  in.bus_off: 0..1
outputs: [out.sent, out.accepted, out.throttle, out.overrun, out.frame.id, out.frame.dlc, out.frame.seq]
requirements: [requirements.csv]
