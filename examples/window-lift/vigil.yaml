# A power window with anti-pinch. Every requirement holds.
sources: [window.c]
init: window_init
step: window_step
period: 10ms
inputs:
  in: any                   # every member of the struct ...
  in.current_ma: 0..30000   # ... and a narrower range for one
outputs: [out]
assume:
  - "!(in.at_top && in.at_bottom)"
requirements: [requirements.xlsx]
