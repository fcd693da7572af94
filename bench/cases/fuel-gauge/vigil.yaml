sources: [fuel_gauge.c]
step: fuel_gauge_update
period: 100ms
inputs:
  adc: any
outputs: [gauge.level, gauge.reserve, gauge.sender_fault]
requirements: [requirements.csv]
