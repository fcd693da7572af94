sources: [PrsCtl.c]
step: PrsCtl_Proc10ms
period: 10ms
inputs:
  enable: 0..1
  pDes: 200..700
  pAct: 0..1000
outputs: [PrsCtl_duty, PrsCtl_stalled]
requirements: [requirements.csv]
